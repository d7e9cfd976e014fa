#include "editor/panels/properties/ScopeSwitch.h"

#include "editor/document/Texts.h"
#include "editor/panels/properties/Drawing.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

namespace carom {
namespace {

class Half : public QAbstractButton {
public:
    Half(Scope scope, const QString& label, const QString& help) : m_scope(scope)
    {
        setObjectName(scope == Scope::Pack ? "scope.pack" : "scope.level");
        setText(label);
        setToolTip(asRichText(help));
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override
    {
        return fontMetrics().size(0, text()) + QSize(textLeft + 6, 10);
    }
    QSize minimumSizeHint() const override { return {2 * textLeft, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawCard(painter, rect(), palette(), isChecked());
        drawScopeMark(painter, {textLeft / 2.0 + 1, height() / 2.0}, m_scope == Scope::Level,
                      palette());
        QFont underlined = font();
        underlined.setUnderline(hasFocus());
        painter.setFont(underlined);
        painter.setPen(
            faded(palette().color(QPalette::Text), isChecked() || underMouse() ? 1 : 0.65));
        const QRect room = rect().adjusted(textLeft, 0, -2, 0);
        painter.drawText(room, Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }

private:
    static constexpr int textLeft = 19;
    Scope m_scope;
};

} // namespace

ScopeSwitch::ScopeSwitch(QWidget* parent) : QWidget(parent)
{
    auto* pack = new Half(
        Scope::Pack, tr("Whole pack"),
        tr("A change retunes every level. Where this level has a value of its own, only that changes."));
    m_level = new Half(Scope::Level, tr("This level"),
                       tr("A change gives this level a value of its own, marked with a dot."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(pack);
    layout->addWidget(m_level);
    pack->setChecked(true);
}

Scope ScopeSwitch::scope() const
{
    return m_level->isChecked() ? Scope::Level : Scope::Pack;
}

} // namespace carom
