#include "editor/panels/properties/PropertiesPanel.h"

#include "core/base/Limits.h"
#include "core/edits/PackEdits.h"
#include "editor/common/Texts.h"
#include "editor/fields/ArrowEditor.h"
#include "editor/fields/FanEditor.h"
#include "editor/fields/FanTabs.h"
#include "editor/fields/PropertyRow.h"
#include "editor/panels/properties/PackSections.h"
#include "editor/panels/properties/PaddlePathRows.h"
#include "editor/panels/properties/PresetBox.h"
#include "editor/panels/properties/PropertyFilter.h"
#include "editor/panels/properties/ScopeSwitch.h"
#include "editor/panels/properties/SelectedLevels.h"
#include "editor/widgets/ScrollingForm.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QMap>

namespace carom {

PropertiesPanel::PropertiesPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_form(new ScrollingForm(*this)),
      m_scope(new ScopeSwitch(document)), m_rules(new FanTabs),
      m_filter(new PropertyFilter(document))
{
    setAccessibleName(tr("Properties"));
    addHeader();
    addSettings();
    PackSections::addHardRules(document, *m_form, *m_filter);
    PackSections::addMedia(document, *m_form, *m_filter);
    PackSections::addNames(document, *m_form);
    m_form->orderTabs();
    auto* nothing = new QLabel(tr("No property matches."));
    nothing->setAlignment(Qt::AlignCenter);
    nothing->setMargin(16);
    nothing->setForegroundRole(QPalette::PlaceholderText);
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, nothing);
    m_filter->watch(m_form->findChildren<Section*>(), *m_rules, *nothing);
    connect(m_scope, &ScopeSwitch::told, this, &PropertiesPanel::told);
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
    if (!target->isVisibleTo(this))
        m_filter->clear();
    m_rules->select(*target);
    m_form->reveal(*target);
}

QList<QAction*> PropertiesPanel::presetActions() const
{
    return m_presets->actions();
}

void PropertiesPanel::addHeader()
{
    auto* header = new QWidget;
    auto* rows = new QFormLayout(header);
    rows->setContentsMargins(10, 7, 8, 7);
    rows->setVerticalSpacing(4);
    rows->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_presets = new PresetBox(m_document, *m_scope);
    rows->addRow(tr("Preset"), m_presets);
    rows->addRow(tr("Apply to"), m_scope);
    rows->addRow(m_filter);
    rows->addRow(m_presets->warning());
    // It stays in sight, since it decides what every row below does.
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, header);
    layout()->setSpacing(0);
}

void PropertiesPanel::addSettings()
{
    std::map<std::string_view, QVBoxLayout*> groups;
    const auto rowsOf = [&](const Setting& row) {
        QVBoxLayout*& rows = groups[row.group];
        if (!rows)
            rows = &m_form->addSection(translated(row.group)).rows();
        return rows;
    };
    QVBoxLayout& top = m_form->addSection(tr("Level")).rows();
    top.addWidget(PackSections::levelName(m_document));

    // Five fans leave no room for their full titles.
    const QMap<QString, QString> shortTitles{{"bounce.sideWalls", tr("Side walls")},
                                             {"bounce.ceiling", tr("Ceiling")},
                                             {"bounce.bricks", tr("Bricks")},
                                             {"bounce.objects", tr("Objects")},
                                             {"bounce.paddle", tr("Paddle")}};
    Section& bounce = m_form->addSection(tr("Bounce"));
    bounce.rows().addWidget(m_rules);

    for (const auto& [min, max, mode] : angleRanges()) {
        if (!mode)
            continue;
        auto* fan = new FanEditor(m_document, bind(*min), bind(*max), bind(*mode));
        groups[mode->group] = &m_rules->add(fan);
        fan->setText(shortTitles.value(bind(*mode).parentName(), fan->text()));
    }
    // What is tuned most comes first.
    for (const char* key : {"gravity.x", "helix.gravity", "helix.floorGap"})
        rowsOf(setting(key));

    for (const Setting& row : settingsTable()) {
        if (row.type == ValueType::Choice && row.choices.size() < 2)
            continue;
        PropertyBinding binding = bind(row);
        if (row.key == "ball.speed")
            binding.info.label = CAROM_TR("Ball speed");
        QVBoxLayout* rows =
            row.key == "ball.speed" || row.key == "field.theme" ? &top : rowsOf(row);
        for (QWidget* widget : widgetsBefore(row)) {
            rows->addWidget(widget);
            m_filter->limitToGamesOf(widget, row);
        }
        auto* own = new PropertyRow(m_document, binding);
        rows->insertWidget(row.key == "ball.speed" ? 1 : -1, own);
        m_filter->tie(own, row);
    }
    // Every game has a layout.
    QVBoxLayout* grid = rowsOf(setting("grid.brickWidth"));
    grid->insertWidget(0, sizeRow(true));
    grid->insertWidget(1, sizeRow(false));
}

/// What the table cannot express: the pictures, the paddle's path and a floor's spin.
QList<QWidget*> PropertiesPanel::widgetsBefore(const Setting& row) const
{
    if (row.key == "gravity.x")
        return {new ArrowEditor(m_document, bind(row), bind(setting("gravity.y")))};
    if (row.key == "paddle.maxSpeed")
        return {new PaddlePathRows(m_document, *m_scope)};
    if (row.key == "helix.floorGap")
        return {spinRow()};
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
    const auto valueIn = [&](const Level& level) { return document.pack().value(level, setting); };
    const auto overridden = [&] {
        return anySelected(document,
                           [&](const Level& level) { return level.overrides.contains(&setting); });
    };
    const auto set = [&](Pack& pack, double value) {
        for (const int level : document.selectedLevels())
            changeSetting(pack, level, setting, value, scope.scope());
        return Result<void>();
    };
    const auto setOwn = [&](Pack& pack, bool own) {
        for (const int level : document.selectedLevels())
            setOverridden(pack, level, setting, own);
    };
    const auto reset = [=, &setting](Pack& pack) {
        if (overridden())
            setOwn(pack, false);
        else
            set(pack, setting.defaultValue);
    };
    return {.info = setting,
            .owner = translated(setting.group),
            .get = [&document, valueIn] { return valueIn(document.level()); },
            .set = set,
            .reset = reset,
            .level = PropertyBinding::Override{overridden, setOwn},
            .differs = [&document, valueIn] { return selectedDiffer(document, valueIn); }};
}

QWidget* PropertiesPanel::spinRow() const
{
    Document& document = m_document;
    PropertyInfo info = spinProperty();
    info.label = CAROM_TR("Floor's spin");
    const auto spinIn = [&document](const Level& level) {
        const Spin& spin = document.pack().spinOf(level);
        const auto own = spin.find(document.cursor().row);
        return own == spin.end() ? 0 : own->second;
    };
    const auto set = [&document](Pack& pack, double speed) {
        for (const int index : document.selectedLevels()) {
            Level& level = pack.levels[index];
            if (document.cursor().row >= level.layout.rows())
                continue;
            Spin spin = pack.spinOf(level);
            spin[document.cursor().row] = speed;
            std::erase_if(spin, [](const auto& floor) { return floor.second == 0; });
            level.spin = spin == pack.spin ? std::nullopt : std::optional(spin);
        }
        return Result<void>();
    };
    return new PropertyRow(
        document, {.info = info,
                   .owner = tr("Tower"),
                   .get = [&document, spinIn] { return spinIn(document.level()); },
                   .set = set,
                   .differs = [&document, spinIn] { return selectedDiffer(document, spinIn); }});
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
    const auto sizeOf = [columns](const Level& level) {
        return columns ? level.layout.columns() : level.layout.rows();
    };
    const auto set = [&document, columns](Pack& pack, double count) {
        return changeSelected(document, [&](int level) {
            const CellGrid& layout = pack.levels[level].layout;
            return resizeLevel(pack, level, columns ? int(count) : layout.columns(),
                               columns ? layout.rows() : int(count));
        });
    };
    return new PropertyRow(
        document, {.info = info,
                   .owner = tr("Grid"),
                   .get = [&document, sizeOf] { return sizeOf(document.level()); },
                   .set = set,
                   .resettable = false,
                   .differs = [&document, sizeOf] { return selectedDiffer(document, sizeOf); }});
}

} // namespace carom
