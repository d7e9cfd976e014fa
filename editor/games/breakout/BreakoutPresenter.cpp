#include "editor/games/breakout/BreakoutPresenter.h"

#include "core/checks/reach/Climb.h"
#include "editor/games/breakout/BreakoutEffects.h"
#include "editor/games/breakout/BreakoutSounds.h"
#include "editor/games/breakout/DebugOverlay.h"
#include "editor/games/breakout/EffectsCard.h"
#include "editor/scene/FieldView.h"

namespace carom {
namespace {

/// How long an arrow key takes to move the paddle across the field.
constexpr double crossingSeconds = 0.9;

const Breakout& asBreakout(const Game& game)
{
    return static_cast<const Breakout&>(game);
}

} // namespace

void BreakoutPresenter::setFixtures(Scene& scene, const Game& game)
{
    carom::setFixtures(scene, asBreakout(game));
}

void BreakoutPresenter::addActors(Scene& scene, const Game& game, double share)
{
    carom::addActors(scene, asBreakout(game), m_before, share);
}

void BreakoutPresenter::addDebugOverlay(Scene& scene, const Game& game,
                                        std::span<const Event> bounces) const
{
    carom::addDebugOverlay(scene, asBreakout(game), bounces);
}

void BreakoutPresenter::addGuides(Scene& scene, const Pack& pack, const Level& level) const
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

BallStart BreakoutPresenter::previewStart(const Game& level) const
{
    return m_preview.start(level);
}

void BreakoutPresenter::addPreview(Scene& scene, const Game& level) const
{
    m_preview.addTo(scene, level);
}

std::vector<Handle> BreakoutPresenter::previewHandles(const Game& level,
                                                      const std::function<void()>& moved)
{
    return m_preview.handles(level, moved);
}

void BreakoutPresenter::beforeTick(const Game& game)
{
    m_before.take(asBreakout(game));
}

void BreakoutPresenter::afterTick(const Game& game, Particles& particles)
{
    emitEffects(particles, asBreakout(game));
}

std::optional<double> BreakoutPresenter::steer(const Game& game, const Hands& hands,
                                               const FieldView& view)
{
    const Vec2 paddle = asBreakout(game).paddle().centre;
    if (std::exchange(m_key, hands.key) != hands.key)
        m_keyTarget = paddle.x;
    // The ray is cast anew at every tick, since the camera may move under a pointer at rest.
    if (hands.pointer)
        return view.fieldPoint(*hands.pointer, paddle.y).x;
    if (hands.key == 0)
        return std::nullopt;
    // Left is the player's left, also with the camera behind the field.
    const bool mirrored = view.pixelOf(paddle + Vec2(1, 0)).x() < view.pixelOf(paddle).x();
    const double step = game.settings().field.width / crossingSeconds * tickSeconds;
    return m_keyTarget += hands.key * (mirrored ? -step : step);
}

std::optional<Cue> BreakoutPresenter::cueFor(const Event& event, const Game& game) const
{
    return breakoutCue(event, asBreakout(game));
}

void BreakoutPresenter::addCards(std::vector<Card>& cards, const Game& game) const
{
    if (!asBreakout(game).activeEffects().empty())
        cards.push_back(effectsCard(asBreakout(game)));
}

std::optional<Card> BreakoutPresenter::prompt(const Game& game) const
{
    const bool serving =
        std::ranges::all_of(game.balls(), &Ball::held) && asBreakout(game).activeEffects().empty();
    return serving ? std::optional(Card{.text = tr("Space or a click launches the ball")})
                   : std::nullopt;
}

} // namespace carom
