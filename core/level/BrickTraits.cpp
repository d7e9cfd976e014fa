#include "core/level/BrickTraits.h"

#include <algorithm>

namespace carom {
namespace {

template <typename Access>
BrickTrait traitRow(Access /*access*/, const TraitUse& use)
{
    return {use, std::nullopt,
            [](const BrickKind& a, const BrickKind& b) { return Access{}(a) == Access{}(b); }};
}

template <typename Access>
BrickTrait traitRow(const char* key, Access access, const PropertyInfo& info, const TraitUse& use)
{
    BrickTrait trait = traitRow(access, use);
    trait.property = bindProperty<BrickKind>(key, access, info);
    return trait;
}

} // namespace

std::span<const BrickTrait> brickTraits()
{
    using enum TraitUse::Bearing;
    using enum TraitUse::Reach;
    // clang-format off
    static const std::vector<BrickTrait> traits{
        traitRow(CAROM_MEMBER(hits), {.label = CAROM_TR("Hits"),
            .help = CAROM_TR("How many hits break it."),
            .defaultValue = 1, .range = {1, 60'000}, .usualRange = {1, 10}},
            {.plain = true, .exportWeight = 0}),
        traitRow(CAROM_MEMBER(score), {.label = CAROM_TR("Score"),
            .help = CAROM_TR("Points for breaking it."),
            .defaultValue = 10, .range = {-1e9, 1e9}, .usualRange = {0, 200}},
            {.bearing = Score, .plain = true, .exportWeight = 0}),
        traitRow(CAROM_MEMBER(hitScore), {.label = CAROM_TR("Score a hit"),
            .help = CAROM_TR("Points for each hit that does not break it."),
            .range = {-1e9, 1e9}, .usualRange = {0, 200}, .sinceVersion = 2},
            {.bearing = Score, .plain = true, .exportWeight = 0}),
        traitRow(CAROM_MEMBER(indestructible), {.label = CAROM_TR("Indestructible"),
            .help = CAROM_TR("It never breaks, and is not needed for a win.")},
            {.exportWeight = 1, .tag = CAROM_TR("indestructible")}),
        traitRow(CAROM_MEMBER(pierceable), {.label = CAROM_TR("Pierceable"),
            .help = CAROM_TR("A piercing ball breaks it although it is indestructible.")},
            {.plain = true, .exportWeight = 1, .tag = CAROM_TR("pierceable"),
             .tagIf = [](const BrickKind& kind) { return kind.indestructible; }}),
        traitRow(CAROM_MEMBER(deadly), {.label = CAROM_TR("Deadly"),
            .help = CAROM_TR("A ball that touches it is lost. It never breaks.")},
            {.exportWeight = 1, .tag = CAROM_TR("deadly"), .emblem = Emblem::Deadly}),
        traitRow(CAROM_MEMBER(goal), {.label = CAROM_TR("Goal"),
            .help = CAROM_TR("A ball that touches it wins the level. It never breaks.")},
            {.exportWeight = 1, .tag = CAROM_TR("goal"), .emblem = Emblem::Goal}),
        traitRow(CAROM_MEMBER(explodes), {.label = CAROM_TR("Explodes"),
            .help = CAROM_TR("Breaking it breaks the breakable ones among its eight neighbours.")},
            {.reach = Blasts, .exportWeight = 101, .tag = CAROM_TR("explodes"), .emblem = Emblem::Bomb}),
        traitRow(CAROM_MEMBER(blastDelay), {.label = CAROM_TR("Blast delay"),
            .help = CAROM_TR("The time from its breaking to its explosion."),
            .unit = CAROM_TR("s"), .range = {0, 60}, .usualRange = {0, 1}},
            {.plain = true, .exportWeight = 0}),
        traitRow(CAROM_MEMBER(invisible), {.label = CAROM_TR("Invisible"),
            .help = CAROM_TR("It is not drawn in play until it is hit.")},
            {.exportWeight = 51, .tag = CAROM_TR("invisible"), .emblem = Emblem::Hidden}),
        traitRow(CAROM_MEMBER(heals), {.label = CAROM_TR("Heals after"),
            .help = CAROM_TR("The time in which it regains one hit when damaged; 0 is never."),
            .unit = CAROM_TR("s"), .range = {0, 1e6}, .usualRange = {0, 20}, .zeroLabel = CAROM_TR("Never")},
            {.plain = true, .tag = CAROM_TR("heals"), .emblem = Emblem::Heals}),
        traitRow(CAROM_MEMBER(startDamage), {.label = CAROM_TR("Starts damaged"),
            .help = CAROM_TR("Hits that it has taken at the start, and regains if it heals. One is always left."),
            .range = {0, 60'000}, .usualRange = {0, 9}},
            {.plain = true, .exportWeight = 0}),
        traitRow(CAROM_MEMBER(pattern), {.label = CAROM_TR("Pattern"),
            .help = CAROM_TR("A built-in texture for its top."),
            .choices = {{"smooth", CAROM_TR("Smooth")}, {"stone", CAROM_TR("Stone")},
                {"wood", CAROM_TR("Wood")}, {"scales", CAROM_TR("Scales")},
                {"circuit", CAROM_TR("Circuit")}}},
            {.bearing = Look, .plain = true, .exportWeight = 0}),
        traitRow(CAROM_MEMBER(shape), {.label = CAROM_TR("Shape"),
            .help = CAROM_TR("How it fills its cell. A triangle is named for its square corner. Platforms of a tower have no shape."),
            .choices = {{"box", CAROM_TR("Box")}, {"round", CAROM_TR("Round")},
                        {"topLeft", CAROM_TR("Top left")}, {"topRight", CAROM_TR("Top right")},
                        {"bottomLeft", CAROM_TR("Bottom left")}, {"bottomRight", CAROM_TR("Bottom right")}},
            .sinceVersion = 2},
            {.exportWeight = 0}),
        traitRow([](auto& kind) -> auto& { return kind.grows; },
            {.reach = Sows, .exportWeight = 100, .tag = CAROM_TR("grows"), .emblem = Emblem::Grows}),
        traitRow([](auto& kind) -> auto& { return kind.bounce; },
            {.plain = true, .exportWeight = 2, .tag = CAROM_TR("its own bounce")}),
    };
    // clang-format on
    return traits;
}

bool BrickTrait::isIn(const BrickKind& kind) const
{
    static const BrickKind usual;
    return !same(kind, usual);
}

bool playsAlike(const BrickKind& a, const BrickKind& b)
{
    return std::ranges::all_of(brickTraits(), [&](const BrickTrait& trait) {
        return trait.bearing != TraitUse::Bearing::Play || trait.same(a, b);
    });
}

bool isPlain(const BrickKind& kind)
{
    return std::ranges::all_of(
        brickTraits(), [&](const BrickTrait& trait) { return trait.plain || !trait.isIn(kind); });
}

bool hasReach(const BrickKind& kind, TraitUse::Reach reach)
{
    return std::ranges::any_of(brickTraits(), [&](const BrickTrait& trait) {
        return trait.reach == reach && trait.isIn(kind);
    });
}

Emblem emblemOf(const BrickKind& kind)
{
    Emblem first = Emblem::None;
    for (const BrickTrait& trait : brickTraits()) {
        if (trait.emblem != Emblem::None && trait.isIn(kind))
            first = first == Emblem::None ? trait.emblem : std::min(first, trait.emblem);
    }
    return first;
}

std::vector<const char*> tagsOf(const BrickKind& kind)
{
    std::vector<const char*> tags;
    for (const BrickTrait& trait : brickTraits()) {
        if (trait.tag && trait.isIn(kind) && (!trait.tagIf || trait.tagIf(kind)))
            tags.push_back(trait.tag);
    }
    return tags;
}

} // namespace carom
