#include "editor/panels/playtest/AxisRow.h"

#include "core/edits/NamedTiles.h"
#include "editor/common/Texts.h"
#include "editor/fields/NumberField.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace carom {
namespace {

/// Leaves out the kinds and power-ups that the level does not have.
std::vector<Axis> axesInUse(const Pack& pack, const Level& level)
{
    auto named = namedTiles(pack, level);
    auto& kinds = named[size_t(Layer::Bricks)];
    const auto& powerUps = named[size_t(Layer::Drops)];
    for (size_t tile = 1; tile <= pack.bricks.size(); ++tile) {
        for (const char32_t key : kinds[tile] > 0 ? pack.kind(Tile(tile)).grows : U"")
            ++kinds[tileWithKey(pack.bricks, key)];
    }

    std::vector<Axis> axes = Axis::allOf(pack, level);
    std::erase_if(axes, [&](const Axis& axis) {
        const auto& [holder, which, info, id] = axis.part;
        return !axis.setting &&
               ((holder == Holder::Brick && kinds[tileWithKey(pack.bricks, which)] == 0) ||
                (holder == Holder::PowerUp && powerUps[tileWithKey(pack.powerUps, which)] == 0));
    });
    return axes;
}

} // namespace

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
    connect(m_setting, &QComboBox::currentIndexChanged, this, [this] {
        m_typed = false;
        takeSuitedRange();
    });
    for (const QDoubleSpinBox* field : {m_from, m_to})
        connect(field, &QDoubleSpinBox::valueChanged, this, [this] { m_typed = true; });
}

void AxisRow::offer(const Pack& pack, const Level& level)
{
    m_axes = axesInUse(pack, level);
    QStringList listed;
    for (const Axis& axis : m_axes)
        listed << QString::fromStdString(axis.key()) << titleOf(axis, pack, level);
    if (std::exchange(m_listed, listed) != listed) {
        const QSignalBlocker blocker(m_setting);
        const QVariant before = m_setting->currentData();
        m_setting->clear();
        if (m_optional)
            m_setting->addItem(tr("No second setting"));
        for (qsizetype index = 0; index < listed.size(); index += 2)
            m_setting->addItem(listed[index + 1], listed[index]);
        const int kept = before.isValid() ? m_setting->findData(before) : -1;
        const int usual = std::max(
            {m_setting->findData("ball.speed"), m_setting->findData("helix.turnSpeed"), 0});
        m_setting->setCurrentIndex(kept >= 0 ? kept : m_optional ? 0 : usual);
        m_typed = m_typed && kept >= 0;
    }
    if (!m_typed)
        takeSuitedRange();
}

std::optional<Axis> AxisRow::axis(int steps) const
{
    if (!chosen())
        return std::nullopt;
    Axis axis = *chosen();
    axis.from = axis.info().nearest(m_from->value());
    axis.to = axis.info().nearest(m_to->value());
    axis.steps = steps;
    return axis;
}

QString AxisRow::titleOf(const Axis& axis, const Pack& pack, const Level& level)
{
    const auto& [holder, which, info, id] = axis.part;
    QString owner;
    if (axis.setting)
        owner = translated(axis.setting->group);
    else if (holder == Holder::Brick)
        owner = entryTitle(pack.kind(tileWithKey(pack.bricks, which)));
    else if (holder == Holder::PowerUp)
        owner = nameOf(pack.powerUp(tileWithKey(pack.powerUps, which)));
    else if (holder == Holder::Group)
        owner = QString::fromStdString(id);
    else
        owner = objectTitle(level, int(which));
    return tr("%1: %2").arg(owner, translated(axis.info().label));
}

const Axis* AxisRow::chosen() const
{
    const int index = m_setting->currentIndex() - (m_optional ? 1 : 0);
    return index >= 0 && index < std::ssize(m_axes) ? &m_axes[index] : nullptr;
}

void AxisRow::takeSuitedRange()
{
    const Axis* axis = chosen();
    for (const auto& [field, value] :
         {std::pair(m_from, axis ? axis->from : 0), std::pair(m_to, axis ? axis->to : 0)}) {
        const QSignalBlocker blocker(field);
        field->setEnabled(axis != nullptr);
        field->setValue(value);
    }
}

} // namespace carom
