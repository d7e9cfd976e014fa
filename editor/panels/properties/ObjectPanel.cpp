#include "editor/panels/properties/ObjectPanel.h"

#include "core/level/PathEdits.h"
#include "editor/document/Texts.h"
#include "editor/panels/properties/ArrowEditor.h"
#include "editor/panels/properties/PathRows.h"
#include "editor/panels/properties/PropertyRow.h"
#include "editor/panels/properties/ScrollingForm.h"
#include "editor/panels/properties/Section.h"

#include <QBoxLayout>

namespace carom {

ObjectPanel::ObjectPanel(Document& document, ObjectType type, QWidget* parent)
    : QWidget(parent), m_document(document), m_type(type),
      m_name(objectTypeProperty().choices[size_t(type)])
{
    setAccessibleName(translated(m_name.label));
    auto* form = new ScrollingForm(*this);
    QVBoxLayout* rows = &form->addSection(translated(m_name.label)).rows();
    const auto properties = objectProperties(type);
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (property->key == "gravity.x") {
            rows = &form->addSection(tr("Gravity inside")).rows();
            rows->addWidget(new ArrowEditor(document, bind(property[0]), bind(property[1])));
        } else if (property->key == "speed") {
            rows = &form->addSection(tr("Path")).rows();
        }
        rows->addWidget(new PropertyRow(document, bind(*property)));
    }
    if (type == ObjectType::Floater)
        rows->addWidget(new PathRows(document, bindPath()));
    form->orderTabs();
}

const FieldObject* ObjectPanel::selected() const
{
    const auto index = m_document.selectedObject();
    const FieldObject* object = index ? &m_document.level().objects[*index] : nullptr;
    return object && object->type == m_type ? object : nullptr;
}

Result<void> ObjectPanel::change(Pack& pack, const std::function<void(FieldObject&)>& edit) const
{
    if (const auto index = m_document.selectedObject(); index && selected())
        edit(pack.levels[m_document.levelIndex()].objects[*index]);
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
