#include "editor/panels/inspector/ObjectPanel.h"

#include "core/edits/PathEdits.h"
#include "core/edits/TriggerEdits.h"
#include "core/scene/Looks.h"
#include "editor/common/Texts.h"
#include "editor/fields/ArrowEditor.h"
#include "editor/fields/ColorButton.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/PathRows.h"
#include "editor/fields/PropertyRow.h"
#include "editor/panels/custom/CustomRows.h"
#include "editor/widgets/ChoiceBox.h"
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
    QVBoxLayout* main = rows;
    QWidget* id = idRow();
    main->addWidget(id);
    showWhile(m_document, *id, [this] { return m_document.selectedObjects().size() < 2; });
    const auto properties = objectProperties(type);
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (property->key == "gravity.x") {
            rows = &form.addSection(tr("Gravity inside")).rows();
            rows->addWidget(new ArrowEditor(m_document, bind(property[0]), bind(property[1])));
        } else if (property->key == "speed") {
            rows = &form.addSection(tr("Path")).rows();
        }
        (property->key == "shown" ? main : rows)
            ->addWidget(new PropertyRow(m_document, bind(*property)));
    }
    if (type == ObjectType::Portal)
        main->addWidget(exitRow());
    if (type == ObjectType::Floater) {
        main->addWidget(colorRow());
        main->addWidget(dropRow());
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

QWidget* ObjectPanel::idRow()
{
    return new TextRow(m_document,
                       {QString(m_name.key) + ".id", tr("Name"),
                        tr("What triggers and portals call it. They follow when it changes."),
                        tr("Rename Object"),
                        [this] { return selected() ? selected()->id : std::string(); },
                        [this](Pack& pack, const std::string& id) {
                            return selected() ? renameObject(pack.levels[m_document.levelIndex()],
                                                             *m_document.selectedObject(), id)
                                              : Result<void>();
                        },
                        false});
}

QWidget* ObjectPanel::colorRow()
{
    const TextBinding color{
        "floater.color",
        tr("Colour"),
        tr("As #rrggbb. Leave it empty for the usual one."),
        tr("Change Floater's Colour"),
        [this] {
            return Color{colorOf(selected() ? *selected() : FieldObject()) & 0xffffffU}.text();
        },
        [this](Pack& pack, const std::string& typed) -> Result<void> {
            const auto paint = [&](std::optional<Color> wanted) {
                return change(pack, [&](FieldObject& floater) { floater.color = wanted; });
            };
            return typed.empty() ? paint({}) : typedColor(typed).and_then(paint);
        },
        false};
    auto* row = new TextRow(m_document, color);
    row->addEditor(new ColorButton(m_document, color), 0);
    return row;
}

QWidget* ObjectPanel::dropRow()
{
    return listRow(
        "floater.drop", tr("Drop"), tr("The power-up that falls when it breaks."),
        [this] {
            QStringList names{tr("None")};
            for (const PowerUp& powerUp : m_document.pack().powerUps)
                names << nameOf(powerUp);
            return std::pair(names, int(tileWithKey(m_document.pack().powerUps,
                                                    selected() ? selected()->drop : 0)));
        },
        [this](Pack& pack, int tile) {
            return change(pack, [&](FieldObject& floater) {
                floater.drop = tile == noTile ? 0 : pack.powerUp(Tile(tile)).key;
            });
        });
}

QWidget* ObjectPanel::exitRow()
{
    const auto exits = [this] {
        std::vector<int> portals{-1};
        const std::vector<FieldObject>& objects = m_document.level().objects;
        for (int index = 0; selected() && index < std::ssize(objects); ++index) {
            if (objects[index].type == ObjectType::Portal &&
                std::ranges::count(m_document.selectedObjects(), index) == 0)
                portals.push_back(index);
        }
        return portals;
    };
    return listRow(
        "portal.to", tr("Leads to"), tr("The portal from which the ball comes out."),
        [this, exits] {
            const std::vector<int> portals = exits();
            QStringList names;
            for (const int portal : portals)
                names << (portal < 0 ? tr("Nowhere: it is only an exit")
                                     : objectTitle(m_document.level(), portal));
            const int own = selected() ? m_document.level().objectWithId(selected()->to) : -1;
            return std::pair(names, int(std::ranges::find(portals, own) - portals.begin()));
        },
        [this, exits](Pack& pack, int choice) {
            const std::string id =
                choice == 0 ? ""
                            : ensureObjectId(pack.levels[m_document.levelIndex()], exits()[choice]);
            return change(pack, [&](FieldObject& portal) { portal.to = id; });
        });
}

QWidget* ObjectPanel::listRow(const char* key, const QString& label, const QString& help,
                              const std::function<std::pair<QStringList, int>()>& choices,
                              const std::function<Result<void>(Pack&, int)>& choose)
{
    auto* box = new ChoiceBox;
    box->setObjectName(key);
    connect(box, &QComboBox::activated, this, [=, this](int choice) {
        m_document.edit(changeName(label), [&](Pack& pack) { return choose(pack, choice); });
    });
    follow(m_document, *box, [box, choices] {
        const auto [names, own] = choices();
        box->showChoices(names, own);
    });
    auto* row = new FormRow(label, help);
    row->addEditor(box);
    return row;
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
    return m_document.changeParts(pack, {m_document.selectedObjects(), {}}, [&](Level& level) {
        for (const int index : m_document.selectedObjects()) {
            if (FieldObject& object = level.objects[index];
                object.type == m_type.value_or(object.type))
                edit(object);
        }
    });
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
