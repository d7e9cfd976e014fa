#include "editor/panels/properties/PropertiesPanel.h"

#include "core/level/Limits.h"
#include "core/level/PackEdits.h"
#include "editor/document/Texts.h"
#include "editor/panels/properties/ArrowEditor.h"
#include "editor/panels/properties/FanEditor.h"
#include "editor/panels/properties/FanTabs.h"
#include "editor/panels/properties/PresetBox.h"
#include "editor/panels/properties/PropertyRow.h"
#include "editor/panels/properties/ScopeSwitch.h"
#include "editor/panels/properties/ScrollingForm.h"
#include "editor/panels/properties/Section.h"
#include "editor/panels/properties/TextRow.h"

#include <QBoxLayout>
#include <QFormLayout>

namespace carom {

PropertiesPanel::PropertiesPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_form(new ScrollingForm(*this)),
      m_scope(new ScopeSwitch), m_rules(new FanTabs)
{
    setAccessibleName(tr("Properties"));
    addHeader();
    addSettings();
    addNames();
    m_form->orderTabs();
}

void PropertiesPanel::reveal(std::string_view key)
{
    const auto table = settingsTable();
    const auto first = std::ranges::find_if(
        table, [&](const Setting& row) { return row.key.starts_with(std::string(key) + '.'); });
    const std::string name(first == table.end() ? key : first->key);
    auto* target = findChild<QWidget*>(QString::fromStdString(name));
    if (!target || name.empty())
        return;
    m_rules->select(*target);
    m_form->reveal(*target);
}

void PropertiesPanel::addHeader()
{
    auto* header = new QWidget;
    auto* rows = new QFormLayout(header);
    rows->setContentsMargins(10, 7, 8, 7);
    rows->setVerticalSpacing(4);
    rows->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    rows->addRow(tr("Preset"), new PresetBox(m_document, *m_scope));
    rows->addRow(tr("Apply to"), m_scope);
    // It stays in sight, since it decides what every row below does.
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, header);
    layout()->setSpacing(0);
}

void PropertiesPanel::addSettings()
{
    std::map<std::string_view, QVBoxLayout*> groups;
    const auto addSection = [this](const QString& title) {
        auto* section = new Section(title);
        m_form->add(section);
        return &section->rows();
    };
    const auto rowsOf = [&](const Setting& row) {
        QVBoxLayout*& rows = groups[row.group];
        if (!rows)
            rows = addSection(translated(row.group));
        return rows;
    };

    addSection(tr("Bounce"))->addWidget(m_rules);
    for (const auto& [min, max, mode] : angleRanges()) {
        if (mode)
            groups[mode->group] =
                &m_rules->add(new FanEditor(m_document, bind(*min), bind(*max), bind(*mode)));
    }
    rowsOf(setting("gravity.x"));

    for (const Setting& row : settingsTable()) {
        if (row.type == ValueType::Choice && row.choices.size() < 2)
            continue;
        for (QWidget* widget : widgetsBefore(row))
            rowsOf(row)->addWidget(widget);
        rowsOf(row)->addWidget(new PropertyRow(m_document, bind(row)));
    }
}

/// What the table cannot express: the pictures, and the size of the layout.
QList<QWidget*> PropertiesPanel::widgetsBefore(const Setting& row) const
{
    if (row.key == "gravity.x")
        return {new ArrowEditor(m_document, bind(row), bind(setting("gravity.y")))};
    if (row.key == "grid.brickWidth")
        return {sizeRow(true), sizeRow(false)};
    for (const auto& [min, max, mode] : angleRanges()) {
        if (min == &row && !mode) {
            auto* fan = new FanEditor(m_document, bind(*min), bind(*max));
            if (row.key == "ball.launch.min")
                fan->setText(tr("Launch"));
            return {fan};
        }
    }
    return {};
}

PropertyBinding PropertiesPanel::bind(const Setting& setting) const
{
    Document& document = m_document;
    const ScopeSwitch& scope = *m_scope;
    return {
        .info = setting,
        .owner = translated(setting.group),
        .get = [&] { return document.pack().value(document.level(), setting); },
        .set =
            [&](Pack& pack, double value) {
                changeSetting(pack, document.levelIndex(), setting, value, scope.scope());
                return Result<void>();
            },
        .reset =
            [&](Pack& pack) {
                // With changes going to this level, a reset must not retune the others.
                const int level = document.levelIndex();
                if (scope.scope() == Scope::Pack || pack.levels[level].overrides.contains(&setting))
                    resetSetting(pack, level, setting);
                else
                    changeSetting(pack, level, setting, setting.defaultValue, Scope::Level);
            },
        .level =
            PropertyBinding::Override{[&] { return document.level().overrides.contains(&setting); },
                                      [&](Pack& pack, bool own) {
                                          setOverridden(pack, document.levelIndex(), setting, own);
                                      }}};
}

QWidget* PropertiesPanel::sizeRow(bool columns) const
{
    Document& document = m_document;
    const PropertyInfo info{
        .key = columns ? "columns" : "rows",
        .label = columns ? CAROM_TR("Columns") : CAROM_TR("Rows"),
        .help = CAROM_TR("The size of this level's grid. Bricks that fall outside it are erased."),
        .type = ValueType::Integer,
        .range = {1, double((columns ? limits::columns : limits::rows).most)},
        .usualRange = {1, 40}};
    const auto get = [&document, columns] {
        const CellGrid& layout = document.level().layout;
        return columns ? layout.columns() : layout.rows();
    };
    const auto set = [&document, columns](Pack& pack, double count) {
        const CellGrid& layout = document.level().layout;
        return resizeLevel(pack, document.levelIndex(), columns ? int(count) : layout.columns(),
                           columns ? layout.rows() : int(count));
    };
    return new PropertyRow(
        document, {.info = info, .owner = tr("Grid"), .get = get, .set = set, .resettable = false});
}

void PropertiesPanel::addNames()
{
    auto* section = new Section(tr("Names"));
    m_form->add(section);
    Document& document = m_document;
    const auto add = [&](TextBinding binding, auto text) {
        binding.get = [&document, text] { return text(document.pack(), document.levelIndex()); };
        binding.set = [&document, text](Pack& pack, const std::string& typed) {
            text(pack, document.levelIndex()) = typed;
            return Result<void>();
        };
        section->rows().addWidget(new TextRow(document, std::move(binding)));
    };
    add({"name", tr("Level name"), tr("What this level is called."), tr("Rename Level")},
        [](auto& pack, int level) -> auto& { return pack.levels[level].name; });
    add({"author", tr("Author"), tr("Who made this level."), tr("Change Author")},
        [](auto& pack, int level) -> auto& { return pack.levels[level].author; });
    add({"title", tr("Pack title"), tr("What the whole pack is called."), tr("Change Pack Title")},
        [](auto& pack, int /*level*/) -> auto& { return pack.title; });
}

} // namespace carom
