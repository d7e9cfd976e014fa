#include "editor/panels/properties/ScopeSwitch.h"

#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/widgets/WidgetStrokes.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>
#include <QSettings>

namespace carom {
namespace {

constexpr auto scopeKey = "options/properties.scope";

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

ScopeSwitch::ScopeSwitch(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_chosen(QSettings().value(scopeKey).toString()),
      m_shared{.defaults = document.pack().defaults, .paddlePath = document.pack().paddlePath},
      m_step(document.step())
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
    for (QAbstractButton* half : {m_pack, m_level}) {
        connect(half, &QAbstractButton::clicked, this, [this] {
            if (m_document.selectedLevels().size() == 1)
                QSettings().setValue(scopeKey, m_chosen = m_pack->isChecked() ? "pack" : "level");
        });
    }
    connect(&document, &Document::levelSelectionChanged, this, &ScopeSwitch::showScope);
    connect(&document, &Document::changed, this, &ScopeSwitch::showScope);
    // A click that changed nothing has begun a step too.
    connect(&document, &Document::levelSwitched, this, [this] { m_step = m_document.step(); });
    connect(&document, &Document::changed, this, &ScopeSwitch::countChangedLevels);
    showScope();
}

void ScopeSwitch::showScope()
{
    const int selected = int(m_document.selectedLevels().size());
    m_level->setText(selected > 1 ? tr("%Ln levels", nullptr, selected) : tr("This level"));
    m_pack->setEnabled(selected == 1);
    const bool whole =
        m_chosen.isEmpty() ? m_document.pack().levels.size() == 1 : m_chosen == "pack";
    (whole && selected == 1 ? m_pack : m_level)->setChecked(true);
}

void ScopeSwitch::countChangedLevels()
{
    const Pack& pack = m_document.pack();
    const Pack before =
        std::exchange(m_shared, {.defaults = pack.defaults, .paddlePath = pack.paddlePath});
    // Another pack comes with no new step.
    const bool edited = std::exchange(m_step, m_document.step()) != m_document.step() ||
                        m_document.undoStack().count() > 0;
    if (!edited || before == m_shared || pack.levels.size() == 1)
        return;
    const auto isChanged = [&](const Level& level) {
        return before.paddlePathOf(level) != pack.paddlePathOf(level) ||
               std::ranges::any_of(settingsTable(), [&](const Setting& row) {
                   return before.value(level, row) != pack.value(level, row) &&
                          row.appliesTo(GameMode(pack.value(level, setting("mode"))));
               });
    };
    emit told(tr("That changed %L1 of the pack's %L2 levels.")
                  .arg(std::ranges::count_if(pack.levels, isChanged))
                  .arg(pack.levels.size()));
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
