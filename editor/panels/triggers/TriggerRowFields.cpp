#include "editor/panels/triggers/TriggerRow.h"

#include "core/base/Limits.h"
#include "core/edits/TriggerEdits.h"
#include "core/level/GameProfile.h"
#include "editor/common/Texts.h"
#include "editor/fields/NumberField.h"
#include "editor/panels/triggers/TargetChoices.h"
#include "editor/stage/Stage.h"
#include "editor/theme/Icons.h"
#include "editor/widgets/ChoiceBox.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

// The fields of a row. TriggerRow.cpp says which of them a trigger has.
namespace carom {
namespace {

std::vector<const Setting*> liveSettings(GameMode mode, const Setting* own)
{
    std::vector<const Setting*> rows;
    for (const Setting& row : settingsTable()) {
        if (&row == own || (row.live && row.appliesTo(mode)))
            rows.push_back(&row);
    }
    return rows;
}

} // namespace

void TriggerRow::addSetting(QHBoxLayout& line, int action)
{
    const Setting& own = *trigger().actions[action].setting;
    const auto rows = [this, &own] { return liveSettings(m_document.mode(), &own); };
    addChoice(
        line, nameOf(action, "key"), tr("Setting"),
        [rows, &own] {
            QStringList labels;
            int current = 0;
            for (const Setting* row : rows()) {
                current = row == &own ? int(labels.size()) : current;
                labels << tr("%1: %2").arg(translated(row->group), translated(row->label));
            }
            return std::pair(labels, current);
        },
        [=](const Pack& pack, Level& level, Trigger& edited, int choice) {
            TriggerAction& changed = edited.actions[action];
            if (std::exchange(changed.setting, rows()[choice]) != rows()[choice])
                changed.value = pack.value(level, *changed.setting);
        });
    line.addWidget(new QLabel(tr("to")));
    const auto get = [this, action] { return trigger().actions[action].value; };
    if (own.type == ValueType::Number || own.type == ValueType::Integer) {
        addNumber(line, nameOf(action, "value"), own, get, [action](Trigger& edited, double value) {
            edited.actions[action].value = value;
        });
        return;
    }
    QStringList values =
        own.type == ValueType::Flag ? QStringList{tr("off"), tr("on")} : QStringList();
    for (const Choice& choice : own.choices)
        values << translated(choice.label);
    addChoice(
        line, nameOf(action, "value"), translated(own.label),
        [=] { return std::pair(values, int(get())); },
        [action](const Pack&, Level&, Trigger& edited, int choice) {
            edited.actions[action].value = choice;
        });
}

void TriggerRow::addText(QHBoxLayout& line, int action)
{
    auto* field = new QLineEdit;
    field->setObjectName(nameOf(action, "text"));
    field->setAccessibleName(tr("Text"));
    field->setPlaceholderText(tr("What the player is told"));
    connect(field, &QLineEdit::textEdited, this, [=, this](const QString& text) {
        change(
            tr("Change Trigger"),
            [&](const Pack&, Level&, Trigger& edited) {
                edited.actions[action].text = text.toStdString();
            },
            field->objectName());
    });
    m_refreshers.emplace_back([=, this] {
        if (const QString text = QString::fromStdString(trigger().actions[action].text);
            field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    });
    line.addWidget(field, 1);
    line.addWidget(new QLabel(tr("for")));
    addNumber(
        line, nameOf(action, "seconds"), sayingSecondsProperty(),
        [this, action] { return trigger().actions[action].seconds; },
        [action](Trigger& edited, double value) { edited.actions[action].seconds = value; });
}

void TriggerRow::addChoice(QHBoxLayout& line, const QString& name, const QString& title,
                           const std::function<std::pair<QStringList, int>()>& choices,
                           const std::function<void(const Pack&, Level&, Trigger&, int)>& choose)
{
    constexpr int widest = 230;
    auto* box = new ChoiceBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setMaxVisibleItems(20);
    connect(box, &QComboBox::activated, this, [this, choose](int choice) {
        change(tr("Change Trigger"), [&](const Pack& pack, Level& level, Trigger& edited) {
            choose(pack, level, edited, choice);
        });
    });
    // As wide as what it shows, so that the line reads as a sentence.
    m_refreshers.emplace_back([box, choices] {
        const auto [texts, current] = choices();
        box->showChoices(texts, current);
        box->setFixedWidth(
            std::min(box->fontMetrics().horizontalAdvance(box->currentText()) + 36, +widest));
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
    });
    line.addWidget(box);
}

void TriggerRow::addNumber(QHBoxLayout& line, const QString& name, const PropertyInfo& info,
                           const std::function<double()>& get,
                           const std::function<void(Trigger&, double)>& set)
{
    auto* field = new NumberField(info);
    field->setObjectName(name);
    field->setAccessibleName(translated(info.label));
    field->setToolTip(translated(info.help));
    field->setFixedWidth(fontMetrics().horizontalAdvance("888.8 " + translated(info.unit)) + 14);
    connect(field, &QDoubleSpinBox::valueChanged, this, [=, this, &info](double value) {
        change(
            tr("Change Trigger"),
            [&](const Pack&, Level&, Trigger& edited) { set(edited, info.nearest(value)); }, name);
    });
    m_refreshers.emplace_back([field, get] { field->showValue(get()); });
    line.addWidget(field);
}

QToolButton* TriggerRow::addButton(QHBoxLayout& line, const QString& name, const char* iconName,
                                   const QString& help)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setToolTip(help);
    button->setAccessibleName(help);
    button->setAutoRaise(true);
    line.addWidget(button);
    return button;
}

} // namespace carom
