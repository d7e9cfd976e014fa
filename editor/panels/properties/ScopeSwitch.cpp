#include "editor/panels/properties/ScopeSwitch.h"

#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/widgets/WidgetStrokes.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

namespace carom {
namespace {

class Half : public QAbstractButton {
public:
    Half(Scope scope, const QString& label, const QString& help)
    {
        setObjectName(scope == Scope::Pack ? "scope.pack" : "scope.level");
        setText(label);
        setToolTip(asRichText(help));
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return fontMetrics().size(0, text()) + QSize(16, 10); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.5);
        if (isChecked()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().highlight());
            painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), 3.5, 3.5);
        }
        QFont underlined = font();
        underlined.setUnderline(hasFocus());
        painter.setFont(underlined);
        painter.setPen(palette().color(isChecked()    ? QPalette::HighlightedText
                                       : underMouse() ? QPalette::Text
                                                      : QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

ScopeSwitch::ScopeSwitch(Document& document, QWidget* parent) : QWidget(parent)
{
    m_pack = new Half(
        Scope::Pack, tr("Whole pack"),
        tr("A change retunes every level. Where this level has a value of its own, only that changes."));
    m_level = new Half(Scope::Level, tr("This level"),
                       tr("A change gives this level a value of its own, marked with a dot."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pack);
    layout->addWidget(m_level);
    m_pack->setChecked(true);
    const auto follow = [this, &document] { showCount(int(document.selectedLevels().size())); };
    connect(&document, &Document::levelSelectionChanged, this, follow);
    follow();
}

void ScopeSwitch::showCount(int levels)
{
    const bool several = levels > 1;
    m_level->setText(several ? tr("%Ln levels", nullptr, levels) : tr("This level"));
    if (several && m_pack->isChecked()) {
        m_returnToPack = true;
        m_level->setChecked(true);
    }
    m_pack->setEnabled(!several);
    if (!several && std::exchange(m_returnToPack, false))
        m_pack->setChecked(true);
}

Scope ScopeSwitch::scope() const
{
    return m_level->isChecked() ? Scope::Level : Scope::Pack;
}

void ScopeSwitch::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCard(painter, rect(), palette(), false);
}

} // namespace carom
