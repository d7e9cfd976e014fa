#include "editor/games/helix/HelixUi.h"

#include "core/scene/Looks.h"
#include "core/scene/helix/TowerScene.h"
#include "editor/games/helix/TowerPreview.h"

namespace carom {
namespace {

constexpr double degreesPerPixel = 0.45;

} // namespace

BallStart HelixUi::previewStart(const Game& level) const
{
    return {m_previewPosition.value_or(level.balls().front().position)};
}

void HelixUi::addPreview(Scene& scene, const Game& level) const
{
    addTowerPreview(scene, asHelix(level), previewStart(level));
}

std::vector<Handle> HelixUi::previewHandles(const Game& level, const std::function<void()>& moved)
{
    const auto place = [this, moved, round = asHelix(level).circumference()](Vec2 to,
                                                                             bool /*snap*/) {
        m_previewPosition = {glm::mod(to.x, round), to.y};
        moved();
    };
    return {
        {previewStart(level).position, place, Handle::Look::None, level.settings().ball.radius}};
}

std::optional<double> HelixUi::steer(const Game& game, const PlayerHands& hands,
                                     const FieldView& /*view*/)
{
    const Status status = statusOf(game);
    const double turn = status.steering;
    // A new life starts at another turn.
    if (std::ranges::count(game.events(), EventType::Lost, &Event::type) > 0)
        m_dragX.reset();
    m_turned = m_turned || hands.key != 0 || hands.pressed;
    if (!hands.pressed || !hands.pointer) {
        m_dragX.reset();
        return turn - hands.key * status.longestLead;
    }
    if (m_dragX)
        m_dragTarget -= (hands.pointer->x() - *m_dragX) * degreesPerPixel;
    else
        m_dragTarget = turn;
    m_dragX = hands.pointer->x();
    return m_dragTarget =
               std::clamp(m_dragTarget, turn - status.longestLead, turn + status.longestLead);
}

void HelixUi::addPanels(std::vector<OverlayPanel>& panels, const Game& game) const
{
    const Status status = statusOf(game);
    panels.push_back({.place = Qt::AlignTop | Qt::AlignHCenter,
                      .items = {{OverlayRow::Kind::Meter, tr("Floors"),
                                 tr("%L1 of %L2").arg(status.floorsPassed).arg(status.floors),
                                 double(status.floorsPassed) / status.floors, pathColor}}});
}

std::optional<OverlayPanel> HelixUi::prompt(const Game& /*game*/) const
{
    if (m_turned)
        return std::nullopt;
    return OverlayPanel{.place = Qt::AlignBottom | Qt::AlignHCenter,
                        .text = tr("Drag, or hold an arrow key, to turn the tower")};
}

} // namespace carom
