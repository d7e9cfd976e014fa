#include "editor/panels/inspector/ObjectPanel.h"

#include "core/edits/PathEdits.h"
#include "editor/common/Texts.h"
#include "editor/fields/ArrowEditor.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/PathRows.h"
#include "editor/fields/PropertyRow.h"
#include "editor/panels/custom/CustomRows.h"
#include "editor/widgets/ScrollingForm.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QLabel>

namespace carom {
namespace {

bool has(ObjectType type, const std::string& key)
{
    const auto properties = objectProperties(type);
    return std::ranges::find(properties, key, &PropertyInfo::key) != properties.end();
}

} // namespace

ObjectPanel::ObjectPanel(Document& document, std::optional<ObjectType> type, QWidget* parent)
    : QWidget(parent), m_document(document), m_type(type),
      m_name(type ? objectTypeProperty().choices[size_t(*type)]
                  : Choice{"objects", CAROM_TR("Objects")})
{
    setAccessibleName(translated(m_name.label));
    auto* form = new ScrollingForm(*this);
    QVBoxLayout& rows = form->addSection(translated(m_name.label)).rows();
    rows.addWidget(makeNote(document, *rows.parentWidget(), [&document] {
        const int count = int(document.selectedObjects().size());
        return count > 1 ? tr("%Ln objects are edited together.", nullptr, count) : QString();
    }));
    if (type)
        addOwnRows(*form, &rows, *type);
    else
        addSharedRows(rows);
    form->addSection(tr("Custom properties"))
        .rows()
        .addWidget(new CustomRows(document, Holder::Object));
    form->orderTabs();
}

void ObjectPanel::addOwnRows(ScrollingForm& form, QVBoxLayout* rows, ObjectType type)
{
    const auto properties = objectProperties(type);
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (property->key == "gravity.x") {
            rows = &form.addSection(tr("Gravity inside")).rows();
            rows->addWidget(new ArrowEditor(m_document, bind(property[0]), bind(property[1])));
        } else if (property->key == "speed") {
            rows = &form.addSection(tr("Path")).rows();
        }
        rows->addWidget(new PropertyRow(m_document, bind(*property)));
    }
    if (type == ObjectType::Floater) {
        auto* points = new PathRows(m_document, bindPath());
        rows->addWidget(points);
        showWhile(m_document, *points, [this] { return m_document.selectedObjects().size() < 2; });
    }
}

void ObjectPanel::addSharedRows(QVBoxLayout& rows)
{
    // A floater has every property that two types share.
    for (const Property<FieldObject>& property : objectProperties(ObjectType::Floater)) {
        if (!has(ObjectType::Barrier, property.key) && !has(ObjectType::Zone, property.key))
            continue;
        auto* row = new PropertyRow(m_document, bind(property));
        rows.addWidget(row);
        showWhile(m_document, *row, [this, &property] {
            return !anySelected(
                [&](const FieldObject& object) { return !has(object.type, property.key); });
        });
    }
}

const FieldObject* ObjectPanel::selected() const
{
    const auto index = m_document.selectedObject();
    const FieldObject* object = index ? &m_document.level().objects[*index] : nullptr;
    return object && object->type == m_type.value_or(object->type) ? object : nullptr;
}

bool ObjectPanel::anySelected(const std::function<bool(const FieldObject&)>& holds) const
{
    return std::ranges::any_of(m_document.selectedObjects(),
                               [&](int index) { return holds(m_document.level().objects[index]); });
}

Result<void> ObjectPanel::change(Pack& pack, const std::function<void(FieldObject&)>& edit) const
{
    for (const int index : m_document.selectedObjects()) {
        FieldObject& object = pack.levels[m_document.levelIndex()].objects[index];
        if (object.type == m_type.value_or(object.type))
            edit(object);
    }
    return {};
}

PropertyBinding ObjectPanel::bind(const Property<FieldObject>& property) const
{
    PropertyBinding binding{.info = property, .owner = translated(m_name.label)};
    binding.info.key = std::string(m_name.key) + '.' + property.key;
    binding.resettable = property.key != "x" && property.key != "y";
    binding.get = [this, &property] {
        return selected() ? property.get(*selected()) : property.defaultValue;
    };
    binding.differs = [this, &property] {
        return selected() && anySelected([&](const FieldObject& object) {
                   return property.get(object) != property.get(*selected());
               });
    };
    binding.set = [this, &property](Pack& pack, double value) {
        return change(pack,
                      [&](FieldObject& object) { property.set(object, property.nearest(value)); });
    };
    return binding;
}

PathBinding ObjectPanel::bindPath() const
{
    static const Path none;
    return {.key = "floater.path",
            .owner = tr("Floater's path"),
            .get = [this]() -> const Path& { return selected() ? selected()->path : none; },
            .set =
                [this](Pack& pack, const Path& path) {
                    return change(pack, [&](FieldObject& object) { object.path = path; });
                },
            .addPoint =
                [this](Path& path) {
                    return addFloaterPoint(path, selected() ? selected()->position() : Vec2(),
                                           m_document.pack().settingsOf(m_document.level()));
                },
            .removePoint = [](Path& path, int index) { path.erase(path.begin() + index); }};
}

} // namespace carom
