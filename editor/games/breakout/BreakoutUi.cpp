#include "editor/games/breakout/BreakoutUi.h"

#include "core/checks/breakout/reach/Climb.h"
#include "core/scene/breakout/BreakoutScene.h"
#include "editor/games/breakout/EffectsPanel.h"
#include "editor/handles/FieldView.h"

namespace carom {

void BreakoutUi::addGuides(Scene& scene, const Pack& pack, const Level& level) const
{
    constexpr int dashes = 32;
    constexpr QRgb climbColor = 0xe6ff9f43;
    const auto limit = climbLimit(pack, level);
    if (!limit)
        return;
    const Settings settings = pack.settingsOf(level);
    const double y = *limit + settings.ball.radius;
    const double step = settings.field.width / dashes;
    for (int dash = 0; dash < dashes; ++dash)
        addLines(scene, {{(dash + 0.2) * step, y}, {(dash + 0.8) * step, y}}, climbColor, 1);
}

BallStart BreakoutUi::previewStart(const Game& level) const
{
    return m_preview.start(level);
}

void BreakoutUi::addPreview(Scene& scene, const Game& level) const
{
    m_preview.addTo(scene, level);
}

std::vector<Handle> BreakoutUi::previewHandles(const Game& level,
                                               const std::function<void()>& moved)
{
    return m_preview.handles(level, moved);
}

std::optional<double> BreakoutUi::steer(const Game& game, const PlayerHands& hands,
                                        const FieldView& view)
{
    const Vec2 paddle = asBreakout(game).paddle().centre;
    // The ray is cast anew at every tick, since the camera may move under a pointer at rest.
    if (hands.pointer) {
        m_stick = {};
        return view.fieldPoint(*hands.pointer, paddle.y).x;
    }
    // Left is the player's left, also with the camera behind the field.
    const bool mirrored = view.pixelOf(paddle + Vec2(1, 0)).x() < view.pixelOf(paddle).x();
    return m_stick.target(game, mirrored ? -hands.key : hands.key);
}

void BreakoutUi::addPanels(std::vector<OverlayPanel>& panels, const Game& game) const
{
    if (!asBreakout(game).activeEffects().empty())
        panels.push_back(effectsPanel(asBreakout(game)));
}

std::optional<OverlayPanel> BreakoutUi::prompt(const Game& game) const
{
    return statusOf(game).serving
               ? std::optional(OverlayPanel{.text = tr("Space or a click launches the ball")})
               : std::nullopt;
}

} // namespace carom
