#include "core/scene/BrickPieces.h"
#include "core/scene/GroupPieces.h"
#include "core/scene/Looks.h"
#include "core/scene/breakout/BreakoutScene.h"
#include "core/scene/breakout/PaddlePieces.h"

#include <glm/common.hpp>

namespace carom {
namespace {

constexpr Rgba barrierColor = 0xffb9c3e0;
constexpr Rgba oneSidedColor = 0xff7de3a8;
constexpr Rgba zoneColor = 0xffb58cff;

constexpr Rgba safetyColor = 0xff5ee0c0;

void addChevron(Scene& scene, Vec2 tip, Vec2 pointing, Rgba color)
{
    addLines(scene, {tip - pointing + rightOf(pointing), tip, tip - pointing - rightOf(pointing)},
             color);
}

int decalOfFloater(Scene& scene, const FieldObject& floater, int cracks)
{
    const int pictured = scene.decalFor(TexturedPart::Floater, Vec2(1), BrickShape::Round, cracks);
    return pictured < 0 && floater.hits > 0
               ? scene.indexOf({.mark = floater.hits > 1 ? 1 : 0, .cracks = cracks})
               : pictured;
}

void addFloater(Scene& scene, const FieldObject& floater, const ObjectState& state)
{
    if (!state.present) {
        if (floater.respawnSeconds > 0 && std::isfinite(state.returnsAt))
            scene.strokes.push_back(spot(Stroke::Style::Ring, state.position,
                                         withAlpha(colorOf(floater), 0.25), floater.radius));
        return;
    }
    scene.actors.push_back(
        {.shape = Shape::Ball,
         .box = boxAbout(state.position, Vec2(2 * floater.radius)),
         .color = colorOf(floater),
         .decal = decalOfFloater(scene, floater, cracksAfter(state.damage, floater.hits))});
    if (floater.needed && !state.beaten)
        scene.strokes.push_back(
            spot(Stroke::Style::Ring, state.position, triggerColor, floater.radius * 1.18, 1));
}

void addBarrier(Scene& scene, const FieldObject& barrier, double unit)
{
    const Rgba color = barrier.oneSided ? oneSidedColor : barrierColor;
    scene.actors.push_back({.box = boxAbout(barrier.position(), {barrier.length, 0.18 * unit}),
                            .color = color,
                            .glow = 0.2F,
                            .angle = float(barrier.angle)});
    if (!barrier.oneSided)
        return;
    // Chevrons show the way in which a ball gets through.
    const Vec2 through = -rightOf(normalize(barrier.halfSpan())) * 0.22 * unit;
    const int chevrons = std::clamp(int(barrier.length / unit), 1, 40);
    for (int chevron = 0; chevron < chevrons; ++chevron) {
        const Vec2 along = barrier.halfSpan() * ((2 * chevron + 1.0) / chevrons - 1);
        addChevron(scene, barrier.position() + along - through, through, withAlpha(color, 0.7));
    }
}

void addZone(Scene& scene, const FieldObject& zone, double seconds)
{
    const Vec2 centre = zone.position();
    scene.strokes.push_back(
        spot(Stroke::Style::Disc, centre, withAlpha(zoneColor, 0.13), zone.radius));
    scene.strokes.push_back(
        spot(Stroke::Style::Ring, centre, withAlpha(zoneColor, 0.6), zone.radius));
    if (zone.gravity == Vec2(0))
        return;
    const Vec2 pull = normalize(zone.gravity) * zone.radius;
    constexpr int chevrons = 4;
    for (int chevron = 0; chevron < chevrons; ++chevron) {
        const double drifted = 2 * glm::fract((chevron + 0.5 + seconds) / chevrons) - 1;
        addChevron(scene, centre + pull * (drifted * 0.75 + 0.1), pull * 0.2,
                   withAlpha(zoneColor, 0.8 * (1 - drifted * drifted)));
    }
}

/// Portals that lead to one another share a colour.
Rgba colorOfPortal(const ObjectField& objects, int portal)
{
    constexpr std::array colors{portalColor, 0xff4dd2ffU, 0xffff6fcfU, 0xff9dff6fU};
    const auto exitOf = [&](int index) {
        return objects.exitOf(index) < 0 ? index : objects.exitOf(index);
    };
    const auto rootOf = [&](int index) { return std::min(exitOf(index), exitOf(exitOf(index))); };
    size_t earlier = 0;
    for (int index = 0; index < rootOf(portal); ++index)
        earlier += objects.info(index).type == ObjectType::Portal && rootOf(index) == index ? 1 : 0;
    return colors[earlier % colors.size()];
}

/// Rings run into an entrance, and out of one that is only an exit.
void addPortal(Scene& scene, const ObjectField& objects, int index, double seconds)
{
    constexpr int rings = 3;
    const FieldObject& portal = objects.info(index);
    const Rgba color = colorOfPortal(objects, index);
    scene.strokes.push_back(
        spot(Stroke::Style::Glow, portal.position(), withAlpha(color, 0.75), portal.radius * 1.8));
    scene.strokes.push_back(spot(Stroke::Style::Disc, portal.position(),
                                 withAlpha(backdropColor, 0.85), portal.radius));
    scene.strokes.push_back(spot(Stroke::Style::Ring, portal.position(), color, portal.radius, 1));
    for (int ring = 0; ring < rings; ++ring) {
        const double out =
            glm::fract((ring + 0.5 + (objects.exitOf(index) < 0 ? seconds : -seconds) * 2) / rings);
        scene.strokes.push_back(spot(Stroke::Style::Ring, portal.position(), withAlpha(color, out),
                                     portal.radius * out));
    }
}

/// For the designer, who has to see what a trigger will show.
void addGhost(Scene& scene, const FieldObject& object, Vec2 position)
{
    const Rgba color = withAlpha(barrierColor, 0.45);
    if (object.type == ObjectType::Barrier)
        addLines(scene, {position - object.halfSpan(), position + object.halfSpan()}, color, 1.5);
    else
        scene.strokes.push_back(spot(Stroke::Style::Ring, position, color, object.radius));
}

void addObjects(Scene& scene, const Breakout& game, const Pose& before, double share)
{
    for (int index = 0; index < std::ssize(game.objects()); ++index) {
        const FieldObject& object = game.objectInfo(index);
        ObjectState state = game.objects()[index];
        if (index < std::ssize(before.objects) && before.objects[index].present)
            state.position = glm::mix(before.objects[index].position, state.position, share);
        if (state.hidden && scene.options.editing)
            addGhost(scene, object, state.position);
        if (state.hidden || (!state.present && object.type != ObjectType::Floater))
            continue;
        const Tagging tagging(scene, {.role = roleOf(object.type), .number = index});
        if (scene.options.plain && !object.isSolid()) {
            scene.actors.push_back({.box = boxAbout(object.position(), Vec2(2 * object.radius)),
                                    .color = object.type == ObjectType::Zone
                                                 ? zoneColor
                                                 : colorOfPortal(game.objectField(), index),
                                    .height = 0,
                                    .outline = BrickShape::Round});
        }
        switch (object.type) {
        case ObjectType::Portal:
            addPortal(scene, game.objectField(), index,
                      scene.options.reducedMotion ? 0 : game.time());
            break;
        case ObjectType::Floater: addFloater(scene, object, state); break;
        case ObjectType::Barrier: addBarrier(scene, object, unitOf(game.settings())); break;
        case ObjectType::Zone:
            addZone(scene, object, scene.options.reducedMotion ? 0 : game.time());
            break;
        }
    }
}

void addBalls(Scene& scene, const Breakout& game, const Pose& before, double share)
{
    const double radius = game.settings().ball.radius;
    const bool sameBalls = before.balls.size() == game.balls().size();
    for (size_t index = 0; index < game.balls().size(); ++index) {
        const Ball& ball = game.balls()[index];
        // A ball that has just been served did not fly there.
        const bool flew = sameBalls && (before.balls[index].held || !ball.held) &&
                          (ball.portal < 0 || ball.portal == before.balls[index].portal);
        const Vec2 centre =
            flew ? glm::mix(before.balls[index].position, ball.position, share) : ball.position;
        const Rgba color = colorOf(ball, game);
        const Tagging tagging(scene, {.role = Role::Ball, .number = ball.id});
        scene.actors.push_back(
            {.shape = Shape::Ball,
             .box = boxAbout(centre, Vec2(2 * radius)),
             .color = ball.slipsThrough.any() ? dimmed(color, 0.6) : color,
             .decal = scene.decalFor(TexturedPart::Ball, Vec2(1), BrickShape::Round),
             .glow = 0.55F});
        scene.strokes.push_back(
            spot(Stroke::Style::Glow, centre, withAlpha(color, 0.4), radius * 3.5, 4));
        if (game.has(Effect::ExplosiveBall))
            scene.strokes.push_back(spot(Stroke::Style::Ring, centre, color, radius * 1.8, 1));
    }
}

void addPowerUps(Scene& scene, const Breakout& game, double share)
{
    const double unit = unitOf(game.settings());
    for (const FallingDrop& drop : game.drops()) {
        const double across = 1.4 * std::sqrt(drop.size.x * drop.size.y);
        const PowerUp& powerUp = game.powerUp(drop.powerUp);
        const double turn = scene.options.reducedMotion ? 0 : std::fmod(game.time() * 120, 360);
        const Tagging tagging(scene,
                              {.role = Role::Drop, .kind = drop.powerUp, .number = drop.serial});
        const Vec2 centre = drop.position + up * (drop.stride * (1 - share));
        if (scene.options.plain)
            scene.actors.push_back({.box = boxAbout(centre, drop.size), .color = colorOf(powerUp)});
        addDrop(scene.actors, scene, powerUp,
                {.box = boxAbout(centre, Vec2(across)),
                 .height = 0.3F,
                 .base = 1,
                 .angle = float(turn)});
        scene.strokes.push_back(spot(Stroke::Style::Glow, centre,
                                     withAlpha(powerUp.helps() ? goodColor : badColor, 0.2),
                                     across * 1.2));
        if (drop.magnetic && game.has(drop.helps ? Effect::GoodMagnet : Effect::BadMagnet))
            addLines(scene, {centre, game.paddle().centre}, withAlpha(colorOf(powerUp), 0.25));
    }
    for (const Missile& missile : game.missiles()) {
        const Vec2 centre = missile.position - missile.velocity * (tickSeconds * (1 - share));
        scene.actors.push_back({.box = boxAbout(centre, Vec2(0.7, 0.2) * unit),
                                .color = missileColor,
                                .glow = 0.7F,
                                .height = 0.3F,
                                .base = 0.35F,
                                .angle = angleOf(missile.velocity),
                                .tag = {.role = Role::Missile, .number = missile.serial}});
    }
    if (game.has(Effect::Floor)) {
        scene.actors.push_back({.box = {{0, -0.2 * unit}, {game.settings().field.width, 0}},
                                .color = safetyColor,
                                .glow = 0.7F,
                                .tag = {Role::SafetyFloor}});
    }
}

} // namespace

void Pose::take(const Breakout& game)
{
    paddle = game.paddle().centre;
    balls.assign(game.balls().begin(), game.balls().end());
    objects.assign(game.objects().begin(), game.objects().end());
}

void addActors(Scene& scene, const Breakout& game, const Pose& before, double share)
{
    if (!game.has(Effect::Darkness)) {
        addGroups(scene, game, std::max(game.time() - (1 - share) * tickSeconds, 0.0));
        addObjects(scene, game, before, share);
    }
    if (game.settings().paddle.enabled)
        addPaddle(scene, game, glm::mix(before.paddle, game.paddle().centre, share),
                  before.paddleHit);
    addPowerUps(scene, game, share);
    addBalls(scene, game, before, share);
}

void addAllDecals(Scene& scene, const Breakout& game)
{
    const auto& grid = game.settings().grid;
    BrickPieces(scene, game.bricks(), grid.brickWidth / grid.brickHeight).addAllDecals();
    for (int group = 0; group < game.groups().size(); ++group) {
        const Vec2 size = game.groups().shape(group).brick().size();
        BrickPieces(scene, game.bricks(), size.x / size.y).addAllDecals();
    }
    for (const PowerUp& powerUp : game.powerUps())
        scene.indexOf(decalOf(powerUp));
    for (int index = 0; index < std::ssize(game.objects()); ++index) {
        for (int cracks = 0;
             game.objectInfo(index).type == ObjectType::Floater && cracks <= Decal::mostCracks;
             ++cracks)
            decalOfFloater(scene, game.objectInfo(index), cracks);
    }
    scene.decalFor(TexturedPart::Ball, Vec2(1), BrickShape::Round);
    for (int doublings = -4; doublings <= 4; ++doublings)
        scene.decalFor(TexturedPart::Paddle, game.paddle().size * Vec2(std::exp2(doublings), 1),
                       BrickShape::Box);
}

} // namespace carom
