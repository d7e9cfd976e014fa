#include "editor/panels/custom/ValueRow.h"

#include "core/base/Text.h"
#include "core/formats/carom/PropertyValues.h"
#include "core/formats/tokens/Tokens.h"
#include "editor/document/Document.h"
#include "editor/fields/ColorButton.h"
#include "editor/fields/FileRow.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/NumberField.h"
#include "editor/widgets/ChoiceBox.h"

#include <QCheckBox>

namespace carom {
namespace {

/// `parse` turns what is typed into JSON.
template <typename Parse>
TextBinding asText(const ValueBinding& binding, bool live, Parse parse)
{
    return {binding.objectName,
            binding.label,
            binding.label,
            binding.undoName,
            [get = binding.get] { return grid::plainValue(get()); },
            [set = binding.set, parse](Pack& pack, const std::string& typed) {
                return Result<std::string>(parse(typed)).map([&](const std::string& json) {
                    set(pack, json);
                });
            },
            live,
            binding.differs};
}

/// `show(json)` fills the editor. Returns what the editor calls with a new value.
template <typename Show>
auto bindEditor(Document& document, FormRow& row, QWidget& editor, const ValueBinding& binding,
                bool merges, Show show)
{
    editor.setObjectName(binding.objectName);
    row.addEditor(&editor);
    follow(document, editor, [&row, &editor, binding, show] {
        const QSignalBlocker blocker(editor);
        show(binding.get());
        row.markMixed(binding.differs());
    });
    return [&document, binding, merges](const std::string& json) {
        document.edit(binding.undoName, [&](Pack& pack) { binding.set(pack, json); },
                      {.mergeKey = merges ? binding.objectName : QString()});
    };
}

FormRow* makeFlagRow(Document& document, const ValueBinding& binding)
{
    auto* row = new FormRow(binding.label, binding.label);
    auto* box = new QCheckBox;
    const auto change =
        bindEditor(document, *row, *box, binding, false,
                   [box](const std::string& json) { box->setChecked(json == "true"); });
    QObject::connect(box, &QCheckBox::toggled, &document,
                     [change](bool on) { change(on ? "true" : "false"); });
    return row;
}

FormRow* makeNumberRow(Document& document, const PropertyType& type, const ValueBinding& binding)
{
    auto* row = new FormRow(binding.label, binding.label);
    PropertyInfo info = numbersOf(type);
    info.usualRange = type.min && type.max ? info.range : Interval{0, 100};
    auto* field = new NumberField(info);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const auto change =
        bindEditor(document, *row, *field, binding, true, [field](const std::string& json) {
            field->showValue(parseNumber(json).value_or(0));
        });
    QObject::connect(field, &NumberField::valueChanged, &document,
                     [change](double value) { change(numberText(value)); });
    return row;
}

FormRow* makeChoiceRow(Document& document, const PropertyType& type, const ValueBinding& binding)
{
    auto* row = new FormRow(binding.label, binding.label);
    auto* box = new ChoiceBox;
    for (const std::string& choice : type.choices)
        box->addItem(QString::fromStdString(choice), QString::fromStdString(jsonString(choice)));
    const auto change =
        bindEditor(document, *row, *box, binding, false, [box](const std::string& json) {
            box->setCurrentIndex(box->findData(QString::fromStdString(json)));
        });
    QObject::connect(box, &QComboBox::activated, &document,
                     [change, box] { change(box->currentData().toString().toStdString()); });
    return row;
}

FormRow* makeColorRow(Document& document, const ValueBinding& binding)
{
    const TextBinding text = asText(binding, false, [](const std::string& typed) {
        return typedColor(typed).map([](Color color) { return jsonString(color.text()); });
    });
    auto* row = new TextRow(document, text);
    row->addEditor(new ColorButton(document, text), 0);
    return row;
}

} // namespace

FormRow* makeValueRow(Document& document, const PropertyType* type, const ValueBinding& binding)
{
    if (!type) {
        TextBinding json = asText(binding, false, propertyJson);
        json.get = binding.get;
        return new TextRow(document, json);
    }
    switch (type->type) {
    case CustomType::Bool: return makeFlagRow(document, binding);
    case CustomType::Int:
    case CustomType::Number: return makeNumberRow(document, *type, binding);
    case CustomType::Choice: return makeChoiceRow(document, *type, binding);
    case CustomType::Color: return makeColorRow(document, binding);
    case CustomType::File:
        return FileRow::makeField(document, FileRow::Kind::Any, asText(binding, false, jsonString));
    default: return new TextRow(document, asText(binding, true, jsonString));
    }
}

std::vector<std::string> elementsOf(const std::string& json)
{
    std::vector<std::string> elements;
    if (const auto tree = JsonTree::parse(json); tree && json.starts_with('[')) {
        for (const JsonValue& element : (*tree)->root())
            elements.push_back(element.json());
    }
    return elements;
}

std::string listOf(const std::vector<std::string>& elements)
{
    std::string list;
    for (const std::string& element : elements)
        list += (list.empty() ? "" : ", ") + element;
    return '[' + list + ']';
}

} // namespace carom
