#include "editor/panels/triggers/TriggersPanel.h"

#include "core/base/Limits.h"
#include "core/edits/TriggerEdits.h"
#include "editor/common/Actions.h"
#include "editor/panels/triggers/TriggerLinks.h"
#include "editor/panels/triggers/TriggerRow.h"
#include "editor/stage/Stage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace carom {
namespace {

constexpr int rowsAtATime = 24;

} // namespace

TriggersPanel::TriggersPanel(Stage& stage, QWidget* parent)
    : QWidget(parent), m_stage(stage), m_document(stage.document()), m_scroll(new QScrollArea),
      m_empty(new QLabel(tr(
          "A trigger says: when this happens, do that. Add one with + for a boss's next phase, a switch, a time limit or a hint.")))
{
    setAccessibleName(tr("Triggers"));
    makeActions();
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(0);
    for (QAction* action : QList{m_add} + m_forCurrent) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setAccessibleName(action->iconText());
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* page = new QWidget;
    m_column = new QVBoxLayout(page);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_empty->setWordWrap(true);
    m_empty->setMargin(8);
    m_empty->setForegroundRole(QPalette::PlaceholderText);
    m_column->addWidget(m_empty);
    m_column->addStretch();
    m_scroll->setWidget(page);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(buttons);
    layout->addWidget(m_scroll, 1);

    stage.addOverlay([seen = m_seen, &document = m_document](Scene& scene, const Game& game) {
        for (int trigger = 0; *seen && !document.openGroup() && !scene.projection &&
                              trigger < std::ssize(document.level().triggers);
             ++trigger)
            addTriggerLinks(scene, document.level(), game, trigger,
                            trigger == document.currentTrigger());
    });
    connect(m_scroll->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (value > 0 && value == m_scroll->verticalScrollBar()->maximum()) {
            m_room += rowsAtATime;
            refresh();
        }
    });
    connect(&m_document, &Document::levelSwitched, this, [this] { m_room = 0; });
    connect(&m_document, &Document::changed, this, &TriggersPanel::refresh);
    connect(&m_document, &Document::currentTriggerChanged, this, &TriggersPanel::showCurrent);
    refresh();
}

void TriggersPanel::setSeen(bool seen)
{
    if (std::exchange(*m_seen, seen) != seen)
        m_stage.invalidate();
}

void TriggersPanel::showGame(const Game* game)
{
    using Lamp = TriggerRow::Lamp;
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const bool known = game && index < game->triggers().size() &&
                           game->triggers().info(index) == m_document.level().triggers[index];
        const int64_t last = known ? game->triggers().lastRun(index) : -1;
        const Lamp lamp = last < 0                               ? Lamp::Off
                          : game->tick() - last < ticksPerSecond ? Lamp::Lit
                                                                 : Lamp::HasFired;
        if (lamp == Lamp::Lit && m_rows[index]->lamp() == Lamp::Off)
            m_scroll->ensureWidgetVisible(m_rows[index], 0, 0);
        m_rows[index]->setLamp(lamp);
    }
}

void TriggersPanel::makeActions()
{
    const auto swapper = [this](int way) {
        return [this, way] {
            edit(tr("Reorder Triggers"), way, [way](std::vector<Trigger>& all, int own) {
                std::swap(all[own], all[own + way]);
                return Result<void>();
            });
        };
    };
    m_add = makeAction(this,
                       {"trigger.add", tr("Add &Trigger"),
                        tr("Make something happen when something else does"), "add"},
                       [this] { add(); });
    m_forCurrent = {
        makeAction(
            this, {"trigger.up", tr("Move Up"), tr("Run this trigger earlier within a tick"), "up"},
            swapper(-1)),
        makeAction(
            this,
            {"trigger.down", tr("Move Down"), tr("Run this trigger later within a tick"), "down"},
            swapper(1)),
        makeAction(this,
                   {"trigger.duplicate", tr("Duplicate Trigger"), tr("Add a copy of this trigger"),
                    "duplicate"},
                   [this] {
                       edit(tr("Duplicate Trigger"), 1, [](std::vector<Trigger>& all, int own) {
                           return limits::check(limits::triggers, all.size() + 1).map([&] {
                               all.insert(all.begin() + own, Trigger(all[own]));
                           });
                       });
                   }),
        makeAction(this,
                   {"trigger.delete", tr("Delete Trigger"), tr("Delete this trigger"), "remove"},
                   [this] {
                       edit(tr("Delete Trigger"), 0, [](std::vector<Trigger>& all, int own) {
                           all.erase(all.begin() + own);
                           return Result<void>();
                       });
                   })};
}

/// It starts from what is selected, which is likely what the designer has in mind.
void TriggersPanel::add()
{
    const bool added = m_document.edit(tr("Add Trigger"), [this](Pack& pack) {
        Level& level = pack.levels[m_document.levelIndex()];
        Trigger trigger{.actions = {firstAction(pack, level)}};
        if (const BrickGroup* group = m_document.currentGroup(); group && group->shown) {
            trigger.when = {TriggerEvent::Cleared, {.group = group->id}};
        } else if (const std::optional<int> object = m_document.selectedObject()) {
            trigger.when = {level.objects[*object].isSolid() ? TriggerEvent::Hit
                                                             : TriggerEvent::Enter,
                            {.object = ensureObjectId(level, *object)}};
        }
        return limits::check(limits::triggers, level.triggers.size() + 1).map([&] {
            level.triggers.push_back(trigger);
        });
    });
    if (!added)
        return;
    const int last = int(m_document.level().triggers.size()) - 1;
    m_document.setCurrentTrigger(last);
    if (last < std::ssize(m_rows))
        m_rows[last]->awaitText();
}

void TriggersPanel::edit(const QString& text, int after,
                         const std::function<Result<void>(std::vector<Trigger>&, int)>& change)
{
    const int own = *m_document.currentTrigger();
    if (m_document.edit(text,
                        [&](Pack& pack) {
                            return change(pack.levels[m_document.levelIndex()].triggers, own);
                        }) &&
        own + after < std::ssize(m_document.level().triggers))
        m_document.setCurrentTrigger(own + after);
}

void TriggersPanel::refresh()
{
    const int count = int(m_document.level().triggers.size());
    const int current = m_document.currentTrigger().value_or(-1);
    m_room = std::max({m_room, rowsAtATime, current + 1});
    const int wanted = std::min(count, m_room);
    for (; std::ssize(m_rows) > wanted; m_rows.pop_back())
        retire(*m_rows.back());
    for (TriggerRow* row : m_rows) {
        row->refresh();
        row->update();
    }
    while (std::ssize(m_rows) < wanted) {
        m_rows.push_back(new TriggerRow(m_stage, int(m_rows.size())));
        m_column->insertWidget(int(m_rows.size()), m_rows.back());
        m_rows.back()->show();
        connect(m_rows.back(), &TriggerRow::pickingStarted, this, &TriggersPanel::pickingStarted);
    }
    m_empty->setVisible(count == 0);
    for (QAction* action : std::as_const(m_forCurrent))
        action->setEnabled(current >= 0);
    m_forCurrent[0]->setEnabled(current > 0);
    m_forCurrent[1]->setEnabled(current >= 0 && current + 1 < count);
}

void TriggersPanel::showCurrent()
{
    refresh();
    if (!m_document.currentTrigger())
        return;
    emit wanted();
    // Once the new row has its place.
    QTimer::singleShot(0, this, [this] {
        if (const std::optional<int> current = m_document.currentTrigger();
            current && !m_rows[*current]->isAncestorOf(focusWidget()))
            m_scroll->ensureWidgetVisible(m_rows[*current], 0, 0);
    });
}

} // namespace carom
