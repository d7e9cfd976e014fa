#include "editor/grid/VariantDialog.h"

#include "core/edits/drawing/GridEdits.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace carom {

VariantDialog::VariantDialog(Document& document, const BrickKind& sample, QWidget* parent)
    : QDialog(parent), m_document(document), m_original(document.pack()), m_color(sample.color.rgb),
      m_changesColor(new QCheckBox(tr("&Colour"))), m_changesHits(new QCheckBox(tr("&Hits"))),
      m_changesBounce(new QCheckBox(tr("&Bounce"))), m_swatch(new QPushButton),
      m_hits(new QSpinBox), m_mode(new QComboBox)
{
    setWindowTitle(tr("Change Selected Bricks"));
    m_hits->setObjectName("variant.hits");
    m_hits->setAccessibleName(tr("Hits"));
    m_hits->setRange(
        1, int(std::ranges::find(brickProperties(), "hits", &PropertyInfo::key)->range.high));
    m_hits->setValue(sample.hits);
    connect(m_hits, &QSpinBox::valueChanged, this, [this] {
        m_changesHits->setChecked(true);
        apply();
    });

    auto* form = new QFormLayout(this);
    form->addRow(m_changesColor, makeColor());
    form->addRow(m_changesHits, m_hits);
    form->addRow(m_changesBounce, makeBounce(sample.bounce));
    auto* note = new QLabel(tr("Kinds that the palette lacks are added to it."));
    note->setForegroundRole(QPalette::PlaceholderText);
    form->addRow(note);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QCheckBox* box : {m_changesColor, m_changesHits, m_changesBounce})
        connect(box, &QCheckBox::clicked, this, &VariantDialog::apply);
    m_document.beginGesture();
}

void VariantDialog::done(int result)
{
    if (result == Accepted)
        m_document.endGesture();
    else
        m_document.cancelGesture();
    QDialog::done(result);
}

QWidget* VariantDialog::makeColor()
{
    m_swatch->setAccessibleName(tr("Colour"));
    m_swatch->setAutoDefault(false);
    showColor();
    connect(m_swatch, &QPushButton::clicked, this, [this] {
        if (const QColor color = QColorDialog::getColor(m_color, this); color.isValid()) {
            m_color = color;
            m_changesColor->setChecked(true);
            showColor();
            apply();
        }
    });
    return m_swatch;
}

QWidget* VariantDialog::makeBounce(const std::optional<BounceRule>& rule)
{
    const auto properties = brickBounceProperties();
    const auto changed = [this] {
        m_changesBounce->setChecked(true);
        apply();
    };
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    m_mode->setAccessibleName(tr("Bounce"));
    m_mode->addItem(tr("As the level says"));
    for (const Choice& choice : properties[0].choices)
        m_mode->addItem(translated(choice.label));
    m_mode->setCurrentIndex(rule ? int(rule->mode) + 1 : 0);
    connect(m_mode, &QComboBox::currentIndexChanged, this, changed);
    layout->addWidget(m_mode);
    for (size_t end = 0; end < m_angles.size(); ++end) {
        const Property<BounceRule>& property = properties[end + 1];
        auto* field = m_angles[end] = new QDoubleSpinBox;
        field->setAccessibleName(translated(property.label));
        field->setToolTip(translated(property.help));
        field->setSuffix("°");
        field->setDecimals(0);
        field->setRange(property.range.low, property.range.high);
        field->setValue(rule ? property.get(*rule) : property.defaultValue);
        connect(field, &QDoubleSpinBox::valueChanged, this, changed);
        layout->addWidget(field);
    }
    return row;
}

void VariantDialog::showColor()
{
    QPixmap swatch(16, 16);
    swatch.fill(m_color);
    m_swatch->setIcon(swatch);
    m_swatch->setText(m_color.name());
}

void VariantDialog::apply()
{
    const auto change = [this](BrickKind& kind) {
        if (m_changesColor->isChecked())
            kind.color = {m_color.rgb() & RGB_MASK};
        if (m_changesHits->isChecked())
            kind.hits = m_hits->value();
        if (!m_changesBounce->isChecked())
            return;
        const double min = m_angles[0]->value();
        kind.bounce.reset();
        if (m_mode->currentIndex() > 0)
            kind.bounce = {BounceMode(m_mode->currentIndex() - 1), min,
                           std::max(min, m_angles[1]->value())};
    };
    m_document.editSheet(windowTitle(), [&](Pack& pack) {
        return varyBricks(pack = m_original, m_document.levelIndex(), m_document.selectedCells(),
                          change);
    });
}

} // namespace carom
