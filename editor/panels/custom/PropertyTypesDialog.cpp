#include "editor/panels/custom/PropertyTypesDialog.h"

#include "core/formats/carom/PropertyValues.h"
#include "core/formats/tokens/Tokens.h"
#include "core/level/Holders.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/panels/custom/ValueRow.h"
#include "editor/widgets/ChoiceBox.h"
#include "editor/widgets/NumberTexts.h"
#include "editor/widgets/ScreenFit.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace carom {
namespace {

QStringList partsOf(const QString& text)
{
    QStringList parts = text.split(',');
    for (QString& part : parts)
        part = part.trimmed();
    parts.removeAll(QString());
    return parts;
}

QString choicesText(const PropertyType& type)
{
    QStringList choices;
    for (const std::string& choice : type.choices)
        choices << QString::fromStdString(choice);
    return choices.join(", ");
}

QString defaultText(const PropertyType& type)
{
    QStringList values;
    for (const std::string& json :
         type.list ? elementsOf(type.defaultJson) : std::vector{type.defaultJson})
        values << QString::fromStdString(grid::plainValue(json));
    return values.join(", ");
}

/// What does not fit the type stays a text, of which `misfit` then complains.
std::string typedJson(const PropertyType& type, const QString& text, const QLocale& locale)
{
    const auto number = typedNumber(text, locale);
    if (number && (type.type == CustomType::Int || type.type == CustomType::Number))
        return numberText(*number);
    if (const QString word = text.toLower();
        type.type == CustomType::Bool && (word == "true" || word == "false"))
        return word.toStdString();
    return jsonString(text.toStdString());
}

ChoiceBox* boxOf(const PropertyInfo& property, int count, int current)
{
    auto* box = new ChoiceBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Choice& choice : std::span(property.choices).first(count))
        box->addItem(translated(choice.label));
    box->setCurrentIndex(current);
    return box;
}

} // namespace

PropertyTypesDialog::PropertyTypesDialog(Document& document, Holder holder, QWidget* parent)
    : QDialog(parent), m_document(document), m_holder(holder),
      m_table(new QTableWidget(0, ChoicesColumn + 1)), m_fault(new QLabel)
{
    setWindowTitle(tr("Custom Properties"));
    m_table->setAccessibleName(windowTitle());
    m_table->setHorizontalHeaderLabels({tr("Of each"), tr("Name"), tr("Type"), tr("List"),
                                        tr("Default"), tr("Least"), tr("Most"), tr("Choices")});
    m_table->verticalHeader()->hide();
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    QHeaderView& header = *m_table->horizontalHeader();
    header.setHighlightSections(false);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const Column column : {NameColumn, DefaultColumn, ChoicesColumn})
        header.setSectionResizeMode(column, QHeaderView::Stretch);
    for (const Column column : {MinColumn, MaxColumn}) {
        header.setSectionResizeMode(column, QHeaderView::Fixed);
        header.resizeSection(column, fontMetrics().horizontalAdvance("000000000"));
    }
    m_fault->setObjectName("types.fault");
    m_fault->setTextFormat(Qt::PlainText);
    m_fault->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(tr("&Add"), QDialogButtonBox::ResetRole);
    QPushButton* remove = buttons->addButton(tr("&Remove"), QDialogButtonBox::ResetRole);
    add->setObjectName("types.add");
    remove->setObjectName("types.remove");
    for (QPushButton* button : {add, remove})
        button->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, &PropertyTypesDialog::addNewRow);
    connect(remove, &QPushButton::clicked, this, &PropertyTypesDialog::removeCurrentRow);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* purpose = new QLabel(tr(
        "Values for your own game, such as a sprite or a par time. Set them in the Inspector; Carom keeps and exports them."));
    purpose->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{purpose, m_table, m_fault, buttons})
        layout->addWidget(widget);

    for (const auto& [own, declared] : document.pack().propertyTypes) {
        for (const PropertyType& type : declared)
            addRow({own, type});
    }
    if (!document.pack().propertyTypes.contains(holder))
        addNewRow();
    resizeWithinScreen(*this, {860, 340});
}

template <typename Widget>
Widget& PropertyTypesDialog::cell(int row, Column column) const
{
    return *static_cast<Widget*>(m_table->cellWidget(row, column));
}

void PropertyTypesDialog::addRow(const Declaration& declaration)
{
    const auto& [holder, type] = declaration;
    const auto boundText = [&](std::optional<double> bound) {
        return bound ? displayNumber(*bound, locale()) : QString();
    };

    ChoiceBox* holders = boxOf(holderProperty(), int(Holder::Group) + 1, int(holder));
    ChoiceBox* types = boxOf(customTypeProperty(), int(CustomType::Choice) + 1, int(type.type));
    auto* list = new QCheckBox;
    list->setStyleSheet("margin: 0 6px");
    list->setChecked(type.list);
    auto* usual = new QLineEdit(defaultText(type));
    auto* least = new QLineEdit(boundText(type.min));
    auto* most = new QLineEdit(boundText(type.max));
    auto* choices = new QLineEdit(choicesText(type));
    const int row = m_table->rowCount();
    m_table->insertRow(row);
    m_table->setRowHeight(row, types->sizeHint().height());
    m_before.push_back(declaration);
    int column = 0;
    for (QWidget* widget :
         std::initializer_list<QWidget*>{holders, new QLineEdit(QString::fromStdString(type.name)),
                                         types, list, usual, least, most, choices}) {
        widget->setAccessibleName(m_table->horizontalHeaderItem(column)->text());
        m_table->setCellWidget(row, column++, widget);
    }
    const auto offer = [=] {
        const auto chosen = CustomType(types->currentIndex());
        for (QLineEdit* bound : {least, most})
            bound->setEnabled(chosen == CustomType::Int || chosen == CustomType::Number);
        choices->setEnabled(chosen == CustomType::Choice);
        choices->setPlaceholderText(chosen == CustomType::Choice ? "a, b, c" : "");
        usual->setPlaceholderText(chosen == CustomType::Bool    ? "true, false"
                                  : chosen == CustomType::Color ? "#rrggbb"
                                                                : "");
    };
    connect(types, &QComboBox::currentIndexChanged, this, offer);
    offer();
}

void PropertyTypesDialog::addNewRow()
{
    addRow({m_holder, {}});
    m_table->setCurrentCell(m_table->rowCount() - 1, NameColumn);
    cell<QLineEdit>(m_table->rowCount() - 1, NameColumn).setFocus();
}

void PropertyTypesDialog::removeCurrentRow()
{
    if (const int row = m_table->currentRow(); row >= 0) {
        m_table->removeRow(row);
        m_before.erase(m_before.begin() + row);
    }
}

tl::expected<PropertyTypesDialog::Declaration, QString>
PropertyTypesDialog::declarationAt(int row) const
{
    const auto textAt = [&](Column column) {
        return cell<QLineEdit>(row, column).isEnabled()
                   ? cell<QLineEdit>(row, column).text().trimmed()
                   : QString();
    };
    const PropertyType& before = m_before[row].type;
    PropertyType type = before;
    if (cell<QLineEdit>(row, NameColumn).text().toStdString() != before.name)
        type.name = textAt(NameColumn).toStdString();
    type.type = CustomType(cell<QComboBox>(row, TypeColumn).currentIndex());
    type.list = cell<QCheckBox>(row, ListColumn).isChecked();
    type.min = typedNumber(textAt(MinColumn), locale());
    type.max = typedNumber(textAt(MaxColumn), locale());
    if (type.min.has_value() == textAt(MinColumn).isEmpty() ||
        type.max.has_value() == textAt(MaxColumn).isEmpty() ||
        (type.min && type.max && *type.min > *type.max))
        return tl::unexpected(tr("The least and the most must be numbers, in that order."));
    // What is unchanged may have commas inside its values.
    if (textAt(ChoicesColumn) != choicesText(before)) {
        type.choices.clear();
        for (const QString& choice : partsOf(textAt(ChoicesColumn)))
            type.choices.push_back(choice.toStdString());
    }
    if (type.type == CustomType::Choice && type.choices.empty())
        return tl::unexpected(tr("List its choices, with commas between them."));
    if (const QString typed = textAt(DefaultColumn);
        typed != defaultText(before) || type.type != before.type || type.list != before.list) {
        std::vector<std::string> values;
        for (const QString& part : type.list ? partsOf(typed) : QStringList{typed})
            values.push_back(typedJson(type, part, locale()));
        type.defaultJson = typed.isEmpty() ? "" : type.list ? listOf(values) : values.front();
    }
    if (const auto fault = type.defaultJson.empty() ? std::nullopt : misfit(type, type.defaultJson))
        return tl::unexpected(tr("Its default %1.").arg(translated(*fault)));
    return Declaration{Holder(cell<QComboBox>(row, HolderColumn).currentIndex()), type};
}

void PropertyTypesDialog::accept()
{
    PropertyTypes types;
    std::map<Holder, std::map<std::string, std::string>> names;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        auto found = declarationAt(row);
        const auto& [holderBefore, before] = m_before[row];
        // The row that a newcomer is offered may be left as it is.
        if (found && found->type == PropertyType())
            continue;
        if (found &&
            (found->type.name.empty() || findPropertyType(types, found->holder, found->type.name)))
            found = tl::unexpected(tr("Give it a name of its own."));
        if (!found) {
            m_table->setCurrentCell(row, NameColumn);
            m_fault->setText(tr("Row %L1: %2").arg(row + 1).arg(found.error()));
            return;
        }
        if (found->holder == holderBefore && !before.name.empty())
            names[holderBefore][before.name] = found->type.name;
        types[found->holder].push_back(std::move(found->type));
    }
    m_document.edit(tr("Declare Custom Properties"), [&](Pack& pack) {
        pack.propertyTypes = types;
        for (const auto& [holder, renamed] : names)
            renameProperties(pack, holder, renamed);
    });
    QDialog::accept();
}

} // namespace carom
