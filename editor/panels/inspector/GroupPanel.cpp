#include "editor/panels/inspector/GroupPanel.h"

#include "core/base/Limits.h"
#include "core/edits/PathEdits.h"
#include "core/edits/TriggerEdits.h"
#include "core/edits/parts/GroupEdits.h"
#include "editor/document/Document.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/PathRows.h"
#include "editor/fields/PropertyRow.h"
#include "editor/fields/TextRow.h"
#include "editor/panels/custom/CustomRows.h"
#include "editor/widgets/ScrollingForm.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace carom {

GroupPanel::GroupPanel(Document& document, QWidget* parent) : QWidget(parent), m_document(document)
{
    setAccessibleName(tr("Group"));
    auto* form = new ScrollingForm(*this);
    QVBoxLayout& main = form->addSection(tr("Group")).rows();
    QVBoxLayout& motion = form->addSection(tr("Motion")).rows();
    QVBoxLayout& cells = form->addSection(tr("Cells")).rows();
    const auto addForOne = [&](QVBoxLayout& rows, QWidget* row) {
        rows.addWidget(row);
        showWhile(document, *row, [this] { return indexes().size() < 2; });
    };

    main.addWidget(makeNote(document, *main.parentWidget(), [this] {
        const int count = int(indexes().size());
        return count > 1 ? tr("%Ln groups are edited together.", nullptr, count) : QString();
    }));
    addForOne(main, idRow());
    for (const Property<BrickGroup>& property : groupProperties()) {
        PropertyBinding binding = bind(property, property.get, property.set);
        binding.resettable = property.key != "x" && property.key != "y";
        const bool places = !binding.resettable || property.key == "angle" ||
                            property.key == "ring" || property.key == "shown";
        if (property.key == "speed")
            motion.addWidget(commandRow(tr("Draw Path"), "group.path"));
        (places ? main : motion).addWidget(new PropertyRow(document, std::move(binding)));
        if (property.key == "ring")
            main.addWidget(commandRow(tr("Bend into Ring"), "group.ring"));
    }
    addForOne(motion, pathRows());
    cells.addWidget(commandRow(tr("Paint Inside"), "group.open"));
    addSizeRows(cells);
    addCellRows(cells);
    form->addSection(tr("Custom properties"))
        .rows()
        .addWidget(new CustomRows(document, Holder::Group));
    form->orderTabs();
}

QWidget* GroupPanel::idRow()
{
    return new TextRow(
        m_document,
        {"group.id", tr("Name"), tr("What triggers call it. They follow when it changes."),
         tr("Rename Group"), [this] { return shown().id; },
         [this](Pack& pack, const std::string& id) {
             return indexes().empty()
                        ? Result<void>()
                        : renameGroup(pack.levels[m_document.levelIndex()], indexes().back(), id);
         },
         false});
}

QWidget* GroupPanel::commandRow(const QString& text, const QString& name)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name + ".button");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this, name] { emit commandWanted(name); });
    follow(m_document, *button, [=, this] {
        button->setEnabled(m_document.selectedParts().groups.size() == 1);
        if (name == "group.ring")
            button->setText(shown().ring > 0 ? tr("Lay Flat") : text);
    });
    auto* row = new FormRow({}, {});
    button->setAccessibleName(text);
    row->addEditor(button);
    return row;
}

void GroupPanel::addSizeRows(QVBoxLayout& rows)
{
    for (const bool across : {true, false}) {
        const PropertyInfo info{
            .key = across ? "columns" : "rows",
            .label = across ? CAROM_TR("Columns") : CAROM_TR("Rows"),
            .help = CAROM_TR("Of the group's own grid."),
            .type = ValueType::Integer,
            .range = {1, double((across ? limits::columns : limits::rows).most)},
            .usualRange = {1, 24}};
        PropertyBinding size =
            bind(info,
                 [across](const BrickGroup& group) {
                     return across ? group.layout.columns() : group.layout.rows();
                 },
                 {});
        size.resettable = false;
        size.set = [=, this](Pack& pack, double value) {
            Result<void> done;
            const int count = int(info.nearest(value));
            return m_document
                .changeParts(pack, {{}, indexes()},
                             [&](Level& level) {
                                 for (const int index : indexes()) {
                                     const CellGrid& layout = level.groups[index].layout;
                                     if (done)
                                         done = resizeGroup(pack, m_document.levelIndex(), index,
                                                            across ? count : layout.columns(),
                                                            across ? layout.rows() : count);
                                 }
                             })
                .and_then([&] { return done; });
        };
        rows.addWidget(new PropertyRow(m_document, std::move(size)));
    }
}

void GroupPanel::addCellRows(QVBoxLayout& rows)
{
    for (size_t size = 0; size < groupGridSettings().size(); ++size) {
        const Setting& row = *groupGridSettings()[size];
        const auto usual = [this, &row] {
            return m_document.pack().value(m_document.level(), row);
        };
        PropertyBinding binding = bind(
            row, [=](const BrickGroup& group) { return group.grid[size].value_or(usual()); },
            [=](BrickGroup& group, double value) {
                group.grid[size] = value == usual() ? std::nullopt : std::optional(value);
            });
        binding.reset = [=, this](Pack& pack) {
            change(pack, [=](BrickGroup& group) { group.grid[size].reset(); });
        };
        rows.addWidget(new PropertyRow(m_document, std::move(binding)));
    }
}

QWidget* GroupPanel::pathRows()
{
    return new PathRows(
        m_document,
        {.key = "group.path",
         .owner = tr("Group's path"),
         .get = [this]() -> const Path& { return shown().path; },
         .set =
             [this](Pack& pack, const Path& path) {
                 return change(pack, [&](BrickGroup& group) { group.path = path; });
             },
         .addPoint =
             [this](Path& path) {
                 return addFloaterPoint(path, shown().position(),
                                        m_document.pack().settingsOf(m_document.level()));
             },
         .removePoint = [](Path& path, int index) { path.erase(path.begin() + index); }});
}

std::vector<int> GroupPanel::indexes() const
{
    const std::optional<int> open = m_document.openGroup();
    return open && m_document.selectedParts().groups.empty() ? std::vector{*open}
                                                             : m_document.selectedParts().groups;
}

const BrickGroup& GroupPanel::shown() const
{
    static const BrickGroup none{.layout = CellGrid(1, 1)};
    return m_document.currentGroup() ? *m_document.currentGroup() : none;
}

Result<void> GroupPanel::change(Pack& pack, const std::function<void(BrickGroup&)>& edit) const
{
    return m_document.changeParts(pack, {{}, indexes()}, [&](Level& level) {
        for (const int index : indexes())
            edit(level.groups[index]);
    });
}

PropertyBinding GroupPanel::bind(PropertyInfo info,
                                 const std::function<double(const BrickGroup&)>& get,
                                 const std::function<void(BrickGroup&, double)>& set) const
{
    info.key = "group." + info.key;
    PropertyBinding binding{.info = info, .owner = tr("Group")};
    binding.get = [this, get] { return get(shown()); };
    binding.differs = [this, get] {
        return std::ranges::any_of(indexes(), [&](int index) {
            return get(m_document.level().groups[index]) != get(shown());
        });
    };
    binding.set = [this, set, info](Pack& pack, double value) {
        return change(pack, [&](BrickGroup& group) { set(group, info.nearest(value)); });
    };
    return binding;
}

} // namespace carom
