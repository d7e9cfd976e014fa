#include "editor/panels/playtest/AxisRow.h"

#include "editor/common/Texts.h"
#include "editor/fields/NumberField.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace carom {

AxisRow::AxisRow(const QString& name, bool optional, QWidget* parent)
    : QWidget(parent), m_optional(optional), m_setting(new QComboBox)
{
    const PropertyInfo anyNumber{.range = {-1e6, 1e6}, .usualRange = {0, 20}};
    m_from = new NumberField(anyNumber);
    m_to = new NumberField(anyNumber);
    m_setting->setObjectName(name);
    m_setting->setAccessibleName(optional ? tr("Second setting") : tr("Setting"));
    m_setting->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_setting->setMaxVisibleItems(20);
    m_from->setObjectName(name + ".from");
    m_from->setAccessibleName(tr("From"));
    m_to->setObjectName(name + ".to");
    m_to->setAccessibleName(tr("To"));
    for (QDoubleSpinBox* field : {m_from, m_to})
        field->setFixedWidth(fontMetrics().horizontalAdvance("-888.8") + 14);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_setting, 1);
    layout->addWidget(m_from);
    layout->addWidget(new QLabel("–"));
    layout->addWidget(m_to);
    connect(m_setting, &QComboBox::currentIndexChanged, this, &AxisRow::takeUsualRange);
}

void AxisRow::offer(GameMode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    m_setting->clear();
    if (m_optional)
        m_setting->addItem(tr("No second setting"));
    for (const Setting& row : settingsTable()) {
        if (!row.appliesTo(mode) ||
            (row.type != ValueType::Number && row.type != ValueType::Integer))
            continue;
        m_setting->addItem(titleOf(row), QString::fromStdString(row.key));
        if (!m_optional && (row.key == "ball.speed" || row.key == "helix.gravity"))
            m_setting->setCurrentIndex(m_setting->count() - 1);
    }
}

std::optional<Axis> AxisRow::axis(int steps) const
{
    const Setting* row = chosen();
    return row ? std::optional(
                     Axis{row, row->nearest(m_from->value()), row->nearest(m_to->value()), steps})
               : std::nullopt;
}

QString AxisRow::titleOf(const Setting& setting)
{
    return tr("%1: %2").arg(translated(setting.group), translated(setting.label));
}

const Setting* AxisRow::chosen() const
{
    return findSetting(m_setting->currentData().toString().toStdString());
}

void AxisRow::takeUsualRange()
{
    const Setting* row = chosen();
    for (const auto& [field, value] : {std::pair(m_from, row ? row->usualRange.low : 0),
                                       std::pair(m_to, row ? row->usualRange.high : 0)}) {
        field->setEnabled(row != nullptr);
        field->setValue(value);
    }
}

} // namespace carom
