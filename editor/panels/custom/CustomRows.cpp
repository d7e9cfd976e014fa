#include "editor/panels/custom/CustomRows.h"

#include "core/formats/carom/PropertyValues.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/PropertyBinding.h"
#include "editor/panels/custom/PropertyTypesDialog.h"
#include "editor/theme/Icons.h"
#include "editor/widgets/FormRow.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace carom {
namespace {

/// Beyond these, widgets would only slow the editor down.
constexpr size_t mostProperties = 100;
constexpr size_t mostElements = 32;

template <typename Change>
QToolButton* makeButton(Document& document, const QString& name, const char* picture,
                        const QString& text, Change change)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAccessibleName(text);
    button->setToolTip(asRichText(text));
    button->setIcon(icon(picture));
    button->setIconSize({13, 13});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, &document,
                     [&document, text, change] { document.edit(text, change); });
    return button;
}

} // namespace

CustomRows::CustomRows(Document& document, Holder holder, QWidget* parent)
    : QWidget(parent), m_document(document), m_holder(holder)
{
    auto* declare = new QPushButton(tr("Declare…"));
    declare->setObjectName(QString("custom.") + holderProperty().choices[size_t(holder)].key);
    declare->setToolTip(tr("Add, change or remove the properties that your game needs"));
    connect(declare, &QPushButton::clicked, this,
            [this] { PropertyTypesDialog(m_document, m_holder, window()).exec(); });
    auto* row = new FormRow({}, declare->toolTip());
    row->addEditor(declare);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(rowSpacing);
    column->addWidget(row);
    follow(document, *this, [this] { refresh(); });
}

std::vector<HolderPlace> CustomRows::places() const
{
    std::vector<HolderPlace> all;
    const int level = m_document.levelIndex();
    const Tile brush = m_document.brush(m_holder == Holder::Brick ? Layer::Bricks : Layer::Drops);
    if (m_holder == Holder::Level) {
        for (const int other : m_document.selectedLevels())
            all.insert(other == level ? all.end() : all.begin(), {m_holder, other});
    } else if (m_holder == Holder::Object) {
        for (const int object : m_document.selectedObjects())
            all.push_back({m_holder, level, object});
    } else if (m_holder == Holder::Group) {
        for (const int group : m_document.selectedParts().groups)
            all.push_back({m_holder, level, group});
        if (all.empty() && m_document.openGroup())
            all.push_back({m_holder, level, *m_document.openGroup()});
    } else if (m_holder == Holder::Pack || brush != noTile) {
        all.push_back({m_holder, -1, brush - 1});
    }
    return all;
}

CustomProperties CustomRows::shownValues() const
{
    const std::vector<HolderPlace> all = places();
    return all.empty() ? CustomProperties() : propertiesAt(m_document.pack(), all.back());
}

void CustomRows::refresh()
{
    std::pair seen{shownValues(), m_document.pack().propertyTypes};
    if (seen == m_seen)
        return;
    const auto& [values, types] = m_seen.emplace(std::move(seen));
    std::vector<Shape> shapes;
    for (const PropertyType& type :
         types.contains(m_holder) ? types.at(m_holder) : std::vector<PropertyType>())
        shapes.push_back({type});
    for (const auto& [name, json] : values) {
        if (findPropertyType(types, m_holder, name))
            continue;
        // What is being typed as a text stays one, although it may come to look like a colour.
        const auto before =
            std::ranges::find(m_shapes, name, [](const Shape& shape) { return shape.type.name; });
        const bool stays =
            before != m_shapes.end() && !before->asJson && !misfit(before->type, json);
        const auto guess = stays ? before->type : typeLike(name, json);
        shapes.push_back({guess.value_or(PropertyType{name}), !guess});
    }
    shapes.resize(std::min(shapes.size(), mostProperties));
    for (Shape& shape : shapes) {
        const std::string json = bind(shape.type).get();
        shape.elements = shape.type.list ? elementsOf(json).size() : 0;
        shape.asJson = shape.asJson || misfit(shape.type, json) || shape.elements > mostElements;
    }
    if (std::exchange(m_shapes, shapes) == shapes)
        return;

    // One of its buttons may be in the middle of a click.
    if (m_rows) {
        m_rows->hide();
        m_rows->deleteLater();
    }
    m_rows = new QWidget;
    auto* rows = new QVBoxLayout(m_rows);
    rows->setContentsMargins({});
    rows->setSpacing(rowSpacing);
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, m_rows);
    for (const Shape& shape : shapes)
        addRows(shape, *rows);
}

ValueBinding CustomRows::bind(const PropertyType& type) const
{
    const QString name = QString::fromStdString(type.name);
    const auto valueAt = [this, type](const HolderPlace& place) {
        const CustomProperties& values = propertiesAt(m_document.pack(), place);
        return values.contains(type.name) ? values.at(type.name) : startingValue(type);
    };
    const auto get = [this, type, valueAt] {
        return places().empty() ? startingValue(type) : valueAt(places().back());
    };
    return {.objectName =
                QString("custom.%1.%2").arg(holderProperty().choices[size_t(m_holder)].key, name),
            .label = name,
            .undoName = changeName(name),
            .get = get,
            .set =
                [this, key = type.name](Pack& pack, const std::string& json) {
                    for (const HolderPlace& place : places())
                        propertiesAt(pack, place)[key] = json;
                },
            .differs =
                [this, valueAt, get] {
                    return std::ranges::any_of(places(),
                                               [&, shown = get()](const HolderPlace& place) {
                                                   return valueAt(place) != shown;
                                               });
                }};
}

void CustomRows::addRows(const Shape& shape, QVBoxLayout& rows)
{
    const ValueBinding binding = bind(shape.type);
    const std::string& name = shape.type.name;
    const bool isList = shape.type.list && !shape.asJson;
    FormRow* row = isList ? new FormRow(binding.label, binding.label)
                          : makeValueRow(m_document, shape.asJson ? nullptr : &shape.type, binding);
    rows.addWidget(row);
    QToolButton* reset = makeButton(m_document, binding.objectName + ".reset", "reset",
                                    tr("Reset %1").arg(binding.label), [this, name](Pack& pack) {
                                        for (const HolderPlace& place : places())
                                            propertiesAt(pack, place).erase(name);
                                    });
    row->setButton(reset);
    showWhile(m_document, *reset, [this, name] {
        return std::ranges::any_of(places(), [&](const HolderPlace& place) {
            return propertiesAt(m_document.pack(), place).contains(name);
        });
    });
    if (isList) {
        PropertyType one = shape.type;
        one.list = false;
        one.defaultJson.clear();
        QToolButton* add =
            makeButton(m_document, binding.objectName + ".add", "add",
                       tr("Add to %1").arg(binding.label), [binding, one](Pack& pack) {
                           std::vector<std::string> elements = elementsOf(binding.get());
                           elements.push_back(startingValue(one));
                           binding.set(pack, listOf(elements));
                       });
        row->addEditor(add, 0);
        row->addEditor(new QWidget);
        addElements(shape, binding, rows);
    }
    rows.addWidget(makeNote(m_document, *rows.parentWidget(), [this, binding, name] {
        const PropertyType* type =
            findPropertyType(m_document.pack().propertyTypes, m_holder, name);
        const auto fault = type ? misfit(*type, binding.get()) : std::nullopt;
        return fault ? tr("This %1.").arg(translated(*fault)) : QString();
    }));
}

void CustomRows::addElements(const Shape& shape, const ValueBinding& list, QVBoxLayout& rows)
{
    for (size_t index = 0; index < shape.elements; ++index) {
        // An empty text takes it out. The row may outlive its element by a moment.
        const auto set = [list, index](Pack& pack, const std::string& json) {
            std::vector<std::string> elements = elementsOf(list.get());
            if (index >= elements.size())
                return;
            elements[index] = json;
            std::erase(elements, "");
            list.set(pack, listOf(elements));
        };
        const auto get = [list, index] {
            const std::vector<std::string> elements = elementsOf(list.get());
            return index < elements.size() ? elements[index] : "";
        };
        const QString name = list.objectName + '.' + QString::number(index);
        FormRow* row = makeValueRow(
            m_document, &shape.type,
            {name, QString("    %L1").arg(index + 1), list.undoName, get, set, list.differs});
        row->setButton(makeButton(m_document, name + ".remove", "remove",
                                  tr("Remove from %1").arg(list.label),
                                  [set](Pack& pack) { set(pack, ""); }));
        rows.addWidget(row);
    }
}

} // namespace carom
