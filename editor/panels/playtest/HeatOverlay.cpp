#include "editor/panels/playtest/HeatOverlay.h"

#include "core/report/LabPlots.h"
#include "editor/stage/Stage.h"

#include <QPainter>

namespace carom {
namespace {

constexpr int shades = 48;

/// That of a value that may be chance is mostly grey.
Rgba heatOf(const HeatMap& map, int index, double share)
{
    const QColor color = heatColor(share);
    if (!std::ranges::binary_search(map.unsure, index))
        return color.rgb();
    const auto faint = [](int channel) { return (channel + 3 * 64) / 4; };
    return qRgb(faint(color.red()), faint(color.green()), faint(color.blue()));
}

void addHeat(Scene& scene, const HeatMap& map, bool byCell)
{
    const auto shadeAt = [&](int index) {
        return map.values[index] ? qRound(map.shareOf(*map.values[index]) * shades) : -1;
    };
    std::vector<Stroke> strokes;
    for (int index = 0; index < std::ssize(map.values); ++index) {
        const int shade = shadeAt(index);
        Box box = map.boxOf(index);
        // Equal neighbours make one stroke, but on a tower a stroke does not bend.
        while (!scene.projection && (index + 1) % map.columns != 0 && shadeAt(index + 1) == shade &&
               map.unsure.empty())
            box.high = map.boxOf(++index).high;
        if (shade < 0)
            continue;
        const double share = double(shade) / shades;
        const double half = box.size().y / (scene.projection && byCell ? 5 : 2);
        strokes.push_back(
            {.from = {box.low.x, box.centre().y},
             .to = {box.high.x, box.centre().y},
             .color = withAlpha(heatOf(map, index, share), byCell ? 0.93 : 0.5 + 0.25 * share),
             .radius = half,
             .lift = byCell ? 0.5F : 0});
    }
    scene.strokes.insert(scene.strokes.begin(), strokes.begin(), strokes.end());
}

/// It moves with them.
void addHeatOfGroups(Scene& scene, const HeatMap& map, const Game& level)
{
    for (const auto& [index, value] : map.ofGroups) {
        // The map may be of the level before an edit.
        if (index >= std::ssize(level.bricks().allTiles()))
            continue;
        const Placement cell = level.placementOfCell(index, level.time());
        const Vec2 half = level.boxInCell(index).high;
        scene.strokes.push_back({.from = cell.toField(Vec2(-half.x, 0)),
                                 .to = cell.toField(Vec2(half.x, 0)),
                                 .color = withAlpha(heatOf(map, index, map.shareOf(value)), 0.93),
                                 .radius = half.y,
                                 .lift = 0.5F});
    }
}

} // namespace

HeatOverlay::HeatOverlay(Stage& stage, QWidget* parent) : QWidget(parent), m_stage(stage)
{
    stage.addOverlay([map = m_map](Scene& scene, const Game& level) {
        addHeat(scene, *map, map->values.size() == level.bricks().tiles().size());
        addHeatOfGroups(scene, *map, level);
    });

    hide();
}

void HeatOverlay::showMap(HeatMap map, const QString& low, const QString& high)
{
    if (map.values.empty() && m_map->values.empty())
        return;
    *m_map = std::move(map);
    m_low = low;
    m_high = high;
    m_stage.invalidate();
    setVisible(!m_map->values.empty());
    update();
}

void HeatOverlay::showMap(const std::optional<Traces>& traces, std::optional<HeatKind> kind)
{
    if (!traces || !kind) {
        showMap({}, {}, {});
        return;
    }
    const HeatMap map = traces->heatMap(*kind);
    showMap(map, LabPlots::heatText(*kind, map.range.low).section(' ', 0, 0),
            LabPlots::heatText(*kind, map.range.high));
}

void HeatOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignVCenter, m_low);
    painter.drawText(rect(), Qt::AlignVCenter | Qt::AlignRight, m_high);
    const QRect bar =
        rect().adjusted(fontMetrics().horizontalAdvance(m_low) + 6, height() / 2 - 5,
                        -fontMetrics().horizontalAdvance(m_high) - 6, 5 - height() / 2);
    for (int x = 0; x < bar.width(); ++x)
        painter.fillRect(bar.left() + x, bar.top(), 1, bar.height(),
                         heatColor(double(x) / bar.width()));
}

} // namespace carom
