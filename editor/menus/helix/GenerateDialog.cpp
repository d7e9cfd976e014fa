#include "editor/menus/helix/GenerateDialog.h"

#include "core/lab/helix/TowerGenerator.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace carom {

GenerateDialog::GenerateDialog(Document& document, TowerRecipe& recipe, QWidget* parent)
    : QDialog(parent), m_document(document), m_original(document.pack()), m_recipe(recipe),
      m_verdict(new QLabel)
{
    setWindowTitle(tr("Generate Tower"));
    auto* form = new QFormLayout(this);
    for (const Property<TowerRecipe>& property : recipeProperties())
        form->addRow(translated(property.label), fieldFor(property));
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setMinimumSize(280, 3 * fontMetrics().lineSpacing());
    form->addRow(m_verdict);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_soon.setSingleShot(true);
    m_soon.setInterval(150);
    connect(&m_soon, &QTimer::timeout, this, &GenerateDialog::generate);
    m_document.beginGesture();
    generate();
}

void GenerateDialog::done(int result)
{
    if (result == Accepted && m_soon.isActive() && !generate())
        return;
    m_soon.stop();
    if (result == Accepted)
        m_document.endGesture();
    else
        m_document.cancelGesture();
    QDialog::done(result);
}

QWidget* GenerateDialog::fieldFor(const Property<TowerRecipe>& property)
{
    const bool whole = property.type == ValueType::Integer;
    auto* field = new QDoubleSpinBox;
    field->setObjectName(QString::fromStdString(property.key));
    field->setToolTip(translated(property.help));
    field->setDecimals(whole ? 0 : 2);
    field->setSingleStep(whole ? 1 : 0.05);
    field->setRange(property.range.low, property.range.high);
    field->setValue(property.get(m_recipe));
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, &property](double value) {
        property.set(m_recipe, value);
        m_soon.start();
    });
    return field;
}

bool GenerateDialog::generate()
{
    m_soon.stop();
    Pack generated = m_original;
    const Result<void> made = generateTower(generated, m_document.levelIndex(), m_recipe);
    m_document.edit(tr("Generate Tower"), [&](Pack& pack) { pack = generated; });
    m_verdict->setText(
        made ? tr("The perfect player has won this tower without losing a life.")
             : tr("There is no such tower: %1.").arg(translated(made.error().message)));
    m_accept->setEnabled(made.has_value());
    return made.has_value();
}

} // namespace carom
