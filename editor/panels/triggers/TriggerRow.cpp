#include "editor/panels/triggers/TriggerRow.h"

#include "core/base/Limits.h"
#include "core/edits/TriggerEdits.h"
#include "core/level/GameProfile.h"
#include "core/scene/Looks.h"
#include "editor/common/Texts.h"
#include "editor/handles/PartMarks.h"
#include "editor/panels/triggers/TargetChoices.h"
#include "editor/stage/Stage.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPointer>
#include <QScopedValueRollback>
#include <QToolButton>

namespace carom {
namespace {

constexpr int lampGutter = 32;

template <typename AnyTrigger>
auto& targetOf(AnyTrigger& trigger, int which)
{
    return which < 0 ? trigger.when.target : trigger.actions[which].target;
}

/// The values of an event or an action that the level's game has, and `own`.
template <typename Tag>
std::vector<Tag> offered(const PropertyInfo& info, GameMode mode, Tag own)
{
    std::vector<Tag> tags;
    for (int value = 0; value < std::ssize(info.choices); ++value) {
        if (Tag(value) == own || profileOf(mode).hasDropsAndObjects ||
            !operandsOf(Tag(value)).needsField)
            tags.push_back(Tag(value));
    }
    return tags;
}

template <typename Tag>
std::pair<QStringList, int> labelsOf(const PropertyInfo& info, const std::vector<Tag>& tags,
                                     Tag own)
{
    QStringList labels;
    for (const Tag tag : tags)
        labels << translated(info.choices[size_t(tag)].label);
    return {labels, int(std::ranges::find(tags, own) - tags.begin())};
}

} // namespace

TriggerRow::TriggerRow(Stage& stage, int index, QWidget* parent)
    : QFrame(parent), m_stage(stage), m_document(stage.document()), m_index(index)
{
    setObjectName(QString("trigger.%1").arg(index));
    setAccessibleName(tr("Trigger %1").arg(index));
    (new QVBoxLayout(this))->setContentsMargins(lampGutter, 3, 4, 4);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (isAncestorOf(now) && !m_rebuilding && m_index < std::ssize(m_document.level().triggers))
            m_document.setCurrentTrigger(m_index);
    });
    refresh();
}

void TriggerRow::refresh()
{
    std::vector<intptr_t> shape{intptr_t(trigger().when.event)};
    for (const TriggerAction& action : trigger().actions)
        shape.insert(shape.end(), {intptr_t(action.type),
                                   action.setting ? action.setting - settingsTable().data() : -1});
    if (std::exchange(m_shape, shape) != shape)
        rebuild();
    for (const auto& show : m_refreshers)
        show();
}

void TriggerRow::awaitText()
{
    auto* field = findChild<QLineEdit*>(nameOf(int(trigger().actions.size()) - 1, "text"));
    if (field && field->text().isEmpty())
        field->setFocus();
}

void TriggerRow::setLamp(Lamp lamp)
{
    if (std::exchange(m_lamp, lamp) != lamp)
        update();
}

void TriggerRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().color(QPalette::WindowText);
    if (m_lamp == Lamp::Lit || m_document.currentTrigger() == m_index)
        painter.fillRect(rect(),
                         QColor::fromRgba(m_lamp == Lamp::Lit ? withAlpha(triggerColor, 0.25)
                                                              : withAlpha(ink.rgb(), 0.07)));
    painter.fillRect(0, height() - 1, width(), 1, QColor::fromRgba(withAlpha(ink.rgb(), 0.12)));

    const QRectF lamp(4, 6, lampGutter - 8, fontMetrics().height() + 2);
    painter.setPen(m_lamp == Lamp::Off ? palette().color(QPalette::PlaceholderText)
                                       : QColor(triggerColor));
    painter.setBrush(m_lamp == Lamp::Lit ? QBrush(QColor(triggerColor)) : Qt::NoBrush);
    painter.drawRoundedRect(lamp, lamp.height() / 2, lamp.height() / 2);
    if (m_lamp == Lamp::Lit)
        painter.setPen(Qt::black);
    painter.drawText(lamp, Qt::AlignCenter, QString::number(m_index));
}

void TriggerRow::mousePressEvent(QMouseEvent* /*event*/)
{
    m_document.setCurrentTrigger(m_index);
}

const Trigger& TriggerRow::trigger() const
{
    return m_document.level().triggers[m_index];
}

void TriggerRow::change(const QString& text, const Change& edit, const QString& mergeKey)
{
    m_document.setCurrentTrigger(m_index);
    m_document.edit(text,
                    [&](Pack& pack) {
                        Level& level = pack.levels[m_document.levelIndex()];
                        edit(pack, level, level.triggers[m_index]);
                    },
                    {.mergeKey = mergeKey});
}

void TriggerRow::rebuild()
{
    const QString focused = isAncestorOf(QApplication::focusWidget())
                                ? QApplication::focusWidget()->objectName()
                                : QString();
    const QScopedValueRollback rebuilding(m_rebuilding, true);
    m_refreshers.clear();
    if (m_lines)
        retire(*m_lines);
    m_lines = new QWidget;
    auto* lines = new QVBoxLayout(m_lines);
    lines->setContentsMargins({});
    lines->setSpacing(2);
    const QStringList leads{tr("When"), tr("then"), tr("and")};
    int leadWidth = 0;
    for (const QString& lead : leads)
        leadWidth = std::max(leadWidth, fontMetrics().horizontalAdvance(lead));

    for (int which = condition; which < std::ssize(trigger().actions); ++which) {
        auto* line = new QHBoxLayout;
        line->setSpacing(4);
        lines->addLayout(line);
        auto* lead = new QLabel(leads[std::min(which + 1, 2)]);
        lead->setFixedWidth(leadWidth + 2);
        lead->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        line->addWidget(lead);
        which == condition ? addCondition(*line) : addAction(*line, which);
    }
    layout()->addWidget(m_lines);
    m_lines->show();
    if (auto* same = focused.isEmpty() ? nullptr : m_lines->findChild<QWidget*>(focused))
        same->setFocus();
}

void TriggerRow::addCondition(QHBoxLayout& line)
{
    const PropertyInfo& info = triggerEventProperty();
    const auto events = [this, &info] {
        return offered(info, m_document.mode(), trigger().when.event);
    };
    addChoice(
        line, nameOf(condition, "event"), translated(info.label),
        [=, this, &info] { return labelsOf(info, events(), trigger().when.event); },
        [events](const Pack& pack, Level& level, Trigger& edited, int choice) {
            carom::changeEvent(pack, level, edited.when, events()[choice]);
        });
    const Operands takes = operandsOf(trigger().when.event);
    addTarget(line, condition, takes);
    if (takes.seconds || takes.count) {
        const Property<TriggerCondition>& number =
            takes.seconds ? conditionSecondsProperty() : conditionCountProperty();
        addNumber(
            line, nameOf(condition, number.key.c_str()), number,
            [this, &number] { return number.get(trigger().when); },
            [&number](Trigger& edited, double value) { number.set(edited.when, value); });
    }
    addChoice(
        line, nameOf(condition, "repeat"), translated(triggerProperties()[0].label),
        [this] {
            return std::pair(QStringList{tr("once"), tr("each time")}, int(trigger().repeat));
        },
        [](const Pack&, Level&, Trigger& edited, int choice) { edited.repeat = choice != 0; });
    line.addWidget(new QLabel(tr("wait")));
    addNumber(
        line, nameOf(condition, "delay"), triggerProperties()[1],
        [this] { return trigger().delay; },
        [](Trigger& edited, double value) { edited.delay = value; });
    line.addStretch();

    QToolButton* add = addButton(line, nameOf(condition, "add"), "add", tr("Add an action"));
    add->setEnabled(trigger().actions.size() < limits::actions.most);
    connect(add, &QToolButton::clicked, this, [this] {
        change(tr("Add Action"), [](const Pack& pack, Level& level, Trigger& edited) {
            edited.actions.push_back(firstAction(pack, level));
        });
        awaitText();
    });
}

void TriggerRow::addAction(QHBoxLayout& line, int action)
{
    const PropertyInfo& info = actionTypeProperty();
    const auto types = [this, &info, action] {
        return offered(info, m_document.mode(), trigger().actions[action].type);
    };
    addChoice(
        line, nameOf(action, "action"), translated(info.label),
        [=, this, &info] { return labelsOf(info, types(), trigger().actions[action].type); },
        [=](const Pack& pack, Level& level, Trigger& edited, int choice) {
            changeActionType(pack, level, edited.actions[action], types()[choice]);
        });
    const Operands takes = operandsOf(trigger().actions[action].type);
    addTarget(line, action, takes);
    if (takes.setting)
        addSetting(line, action);
    if (takes.text)
        addText(line, action);
    else
        line.addStretch();
    connect(addButton(line, nameOf(action, "remove"), "close", tr("Remove this action")),
            &QToolButton::clicked, this, [this, action] {
                change(tr("Remove Action"), [action](const Pack&, Level&, Trigger& edited) {
                    edited.actions.erase(edited.actions.begin() + action);
                });
            });
}

void TriggerRow::addTarget(QHBoxLayout& line, int which, const Operands& takes)
{
    if (!takes.group && !takes.object && !takes.powerUp)
        return;
    const auto choices = [=, this] {
        return TargetChoices(m_document.pack(), m_document.level(), takes,
                             targetOf(trigger(), which), takes.object && !takes.group);
    };
    addChoice(
        line, nameOf(which, "target"), tr("Target"),
        [choices] {
            const TargetChoices all = choices();
            return std::pair(all.texts(), all.current());
        },
        [=](const Pack&, Level& level, Trigger& edited, int choice) {
            targetOf(edited, which) = choices().take(level, choice);
        });
    if (!takes.powerUp)
        connect(addButton(line, nameOf(which, "pick"), "target", tr("Pick the target in a view")),
                &QToolButton::clicked, this, [=, this] { pickTarget(which, takes); });
}

void TriggerRow::pickTarget(int which, const Operands& takes)
{
    m_document.setCurrentTrigger(m_index);
    // The sentence may go, or change, before the click comes.
    const auto take = [=, this, lines = QPointer(m_lines)](Vec2 point, bool /*snap*/) {
        if (!lines || !lines->parent() || !parent())
            return false;
        const Game& game = m_stage.level();
        const PartList part = partAt(game, m_document.level().objects, point);
        const bool onGroup = !part.groups.empty() && takes.group;
        const bool onObject = !part.objects.empty() && takes.object;
        const Tile tile = takes.brick
                              ? m_document.level().layout.at(game.bricks().lattice().cellAt(point))
                              : noTile;
        if (!onGroup && !onObject && tile == noTile)
            return true;
        change(tr("Change Trigger"), [&](const Pack& pack, Level& level, Trigger& edited) {
            targetOf(edited, which) =
                onGroup ? TriggerTarget{.group = level.groups[part.groups.front()].id}
                : tile != noTile
                    ? TriggerTarget{.brick = pack.kind(tile).key}
                    : TriggerTarget{.object = ensureObjectId(level, part.objects.front())};
        });
        return false;
    };
    m_stage.setPicker(Picker{tr("Click the trigger's target in either view. Esc cancels."), take});
    emit pickingStarted();
}

QString TriggerRow::nameOf(int which, const char* part) const
{
    return objectName() + (which == condition ? QString() : QString(".do.%1").arg(which)) + '.' +
           part;
}

void retire(QWidget& widget)
{
    for (QWidget* child : widget.findChildren<QWidget*>())
        child->blockSignals(true);
    // Else the focus would go on to the next trigger, and make that the current one.
    if (QWidget* focus = QApplication::focusWidget(); widget.isAncestorOf(focus))
        focus->clearFocus();
    widget.hide();
    widget.setParent(nullptr);
    widget.deleteLater();
}

} // namespace carom
