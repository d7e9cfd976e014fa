#pragma once

#include "core/level/Color.h"
#include "core/level/CustomProperties.h"
#include "core/level/Property.h"
#include "core/level/UnknownKey.h"

#include <span>

namespace carom {

enum class Effect {
    Points,
    Life,
    PaddleWidth,
    BallSpeed,
    ExtraBall,
    Split,
    Sticky,
    Missile,
    Pierce,
    Floor,
    Shower,
    PaddleGrowth,
    Freeze,
    Random,
    TopSpeed,
    BaseSpeed,
    Joker,
    Darkness,
    Chaos,
    Ghost,
    EndAll,
    AddTime,
    ExplosiveBall,
    GoodMagnet,
    BadMagnet,
    WeakBall,
    LoseLife,
    Win,
    Reveal,
    Soften,
    SpreadBombs
};

struct PowerUp {
    char32_t key = U'?'; ///< Its character in a level's drops.
    std::string name;
    Color color;
    Effect effect = Effect::Points;
    double amount = 100; ///< What it means depends on the effect.
    double seconds = 0;  ///< 0 lasts until the life ends.
    bool addsUp = false; ///< Catching it again adds to its time, rather than starting it afresh.
    int group = 0;       ///< It ends the others of its group; 0 is no group.
    double limit = 0;    ///< The width at which the paddle stops growing or shrinking; 0 is none.
    /// Of its drop. Each is 0 for what suits the field.
    struct Drop {
        double speed = 0, width = 0, height = 0;
        bool ignoresMagnets = false;
        bool ignoresJoker = false;

        bool operator==(const Drop&) const = default;
    } drop;
    UnknownKeys unknownKeys;
    bool stacks = false; ///< Each catch of a factor multiplies again, until the life ends.
    CustomProperties properties;
    std::string texture; ///< A picture for its drop, named as a brick kind's is.

    /// Whether a player would want to catch it.
    bool helps() const;
    /// Whether its amount is a factor, and so can stack.
    bool multiplies() const { return effect == Effect::PaddleWidth || effect == Effect::BallSpeed; }

    bool operator==(const PowerUp&) const = default;
};

/// One of the building blocks of power-ups.
struct EffectInfo {
    Choice name;
    const char* help;
    bool lasts;      ///< Else it acts once, and `seconds` plays no part.
    bool usesAmount; ///< Else any amount is kept, and plays no part.
    PropertyInfo amount;
};

const EffectInfo& effectInfo(Effect effect);
/// A choice whose values are those of `Effect`.
const PropertyInfo& effectProperty();
const PropertyInfo& powerUpSecondsProperty();
/// Those beyond effect, amount and seconds. A file leaves them out at their defaults.
std::span<const Property<PowerUp>> powerUpOptions();
/// How many of one power-up a level hides at random.
const PropertyInfo& randomDropsProperty();

/// The common ones, as a new pack has them.
std::span<const PowerUp> standardPowerUps();

} // namespace carom
