#include "core/scene/breakout/PaddlePieces.h"

#include "core/scene/Looks.h"

namespace carom {
namespace {

constexpr Rgba stickyColor = 0xff7fe39a;
constexpr Rgba iceColor = 0xffe6f8ff;
constexpr Rgba ghostColor = 0xffa99bd6;
constexpr Rgba hullColor = 0xffe9eef9;
constexpr Rgba deckColor = 0xff27304f;
constexpr float hullHeight = 0.75F;
constexpr double recoilSeconds = 0.18;

/// Adds pieces by their place along the paddle and out of its face.
struct PaddleAxes {
    Scene& scene;
    Placement placed;

    void add(Vec2 point, Vec2 size, Piece piece) const
    {
        piece.box = boxAbout(placed.toField(point), size);
        piece.angle = piece.shape == Shape::Ball ? 0 : angleOf(rightOf(placed.frame.normal));
        scene.actors.push_back(piece);
    }
};

void addFrost(Scene& scene, const Paddle& paddle, Vec2 centre)
{
    constexpr int icicles = 7;
    const Vec2 along = rightOf(paddle.normal) * (paddle.size.x / (2 * icicles));
    const Vec2 down = -paddle.normal * paddle.size.y;
    std::vector<Vec2> edge;
    for (int point = -icicles; point <= icicles; ++point)
        edge.push_back(centre + along * double(point) + down * (point % 2 == 0 ? 1.2 : 0.5));
    addLines(scene, edge, iceColor, 1);
    scene.strokes.push_back(
        spot(Stroke::Style::Glow, centre, withAlpha(iceColor, 0.35), paddle.size.x * 0.8));
}

void addHull(const PaddleAxes& axes, const Breakout& game, float flash)
{
    const Vec2 size = game.paddle().size;
    const Rgba color = game.has(Effect::Freeze)   ? iceColor
                       : game.has(Effect::Ghost)  ? ghostColor
                       : game.has(Effect::Sticky) ? stickyColor
                                                  : hullColor;
    const int pictured = axes.scene.decalFor(TexturedPart::Paddle, size, BrickShape::Box);
    if (pictured >= 0 || axes.scene.options.plain) {
        axes.add({}, size,
                 {.color = color,
                  .decal = pictured,
                  .glow = 0.25F + flash * 0.7F,
                  .height = hullHeight});
        return;
    }
    const double cap = std::min(size.y, size.x / 4);
    axes.add({}, size - Vec2(cap, 0),
             {.color = color, .glow = 0.25F + flash * 0.7F, .height = hullHeight});
    axes.add({}, {size.x - 3.6 * cap, 0.45 * size.y},
             {.color = flash > 0.4F ? axes.scene.scenery.trim : deckColor,
              .glow = flash,
              .height = 0.04F,
              .base = hullHeight});
    for (const double side : {-1, 1}) {
        const Vec2 end{side * (size.x - 1.3 * cap) / 2, 0};
        axes.add(end, {1.3 * cap, 1.2 * size.y},
                 {.color = axes.scene.scenery.trim,
                  .glow = 0.8F,
                  .height = 0.95F,
                  .outline = BrickShape::Round});
        axes.scene.strokes.push_back(spot(Stroke::Style::Glow, axes.placed.toField(end),
                                          withAlpha(axes.scene.scenery.trim, 0.4),
                                          cap * (2.2 + 2 * flash)));
    }
}

/// One for each effect in force, in its power-up's colour. It blinks in its last seconds.
void addLamps(const PaddleAxes& axes, const Breakout& game)
{
    constexpr double warningSeconds = 2;
    const Vec2 size = game.paddle().size;
    const auto count = double(game.activeEffects().size());
    const double pitch = std::min(1.2 * size.y, 0.7 * size.x / std::max(count, 1.0));
    double x = pitch * (1 - count) / 2;
    for (const ActiveEffect& effect : game.activeEffects()) {
        const bool dark =
            effect.secondsLeft < warningSeconds &&
            (axes.scene.options.reducedMotion || std::fmod(effect.secondsLeft, 0.5) < 0.2);
        const Rgba color = colorOf(game.powerUp(effect.powerUp));
        axes.add({x, 0}, Vec2(0.75 * pitch),
                 {.color = dark ? dimmed(color, 0.5) : color,
                  .glow = 1,
                  .height = 0.2F,
                  .base = hullHeight,
                  .outline = BrickShape::Round});
        x += pitch;
    }
}

void addFittings(const PaddleAxes& axes, const Breakout& game)
{
    const Vec2 size = game.paddle().size;
    if (game.has(Effect::Freeze))
        addFrost(axes.scene, game.paddle(), axes.placed.centre);
    constexpr int blobs = 4;
    for (int blob = -blobs; blob <= blobs && game.has(Effect::Sticky); ++blob)
        axes.add({blob * size.x * 0.085, size.y * 0.4}, Vec2(size.y * (blob % 2 == 0 ? 0.8 : 0.55)),
                 {.shape = Shape::Ball, .color = goodColor, .glow = 0.4F, .base = 0.2F});
    if (game.has(Effect::Missile)) {
        axes.add({0, 0.9 * size.y}, Vec2(0.6, 1.6) * size.y, {.color = deckColor, .height = 0.7F});
        axes.add({0, 1.7 * size.y}, Vec2(0.9, 0.45) * size.y,
                 {.color = missileColor, .glow = 0.8F, .height = 0.8F});
    }
    for (const auto& [magnet, color] :
         {std::pair{Effect::GoodMagnet, goodColor}, {Effect::BadMagnet, badColor}}) {
        for (int ring = 0; ring < 2 && game.has(magnet); ++ring)
            axes.scene.strokes.push_back(spot(Stroke::Style::Ring, axes.placed.centre,
                                              withAlpha(color, 0.6 - 0.3 * ring),
                                              size.x * (0.3 + 0.15 * ring)));
    }
}

void addTrack(Scene& scene, const Breakout& game)
{
    constexpr int samples = 64;
    std::vector<Vec2> track;
    for (int sample = 0; sample <= samples; ++sample) {
        const double x = game.settings().field.width * sample / samples;
        track.emplace_back(x, game.track().heightAt(x));
    }
    if (std::ranges::any_of(track, [&](Vec2 point) { return point.y != track.front().y; }))
        addLines(scene, track, withAlpha(paddleColor, 0.35));
}

} // namespace

void addPaddle(Scene& scene, const Breakout& game, Vec2 centre, std::optional<int64_t> hit)
{
    const Paddle& paddle = game.paddle();
    const double since = hit ? double(game.tick() - *hit) * tickSeconds : recoilSeconds;
    const double recoil =
        scene.options.reducedMotion ? 0 : std::max(1 - since / recoilSeconds, 0.0);
    const PaddleAxes axes{
        scene, {centre - paddle.normal * (0.3 * paddle.size.y * recoil), {paddle.normal}}};
    addTrack(scene, game);
    const Tagging tagging(scene, {Role::Paddle});
    if (!game.paddleIsSolid()) {
        addOutline(scene, axes.placed, boxAbout({}, paddle.size), withAlpha(ghostColor, 0.45));
        return;
    }
    addHull(axes, game, float(recoil));
    addLamps(axes, game);
    addFittings(axes, game);
}

} // namespace carom
