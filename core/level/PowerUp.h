#pragma once

#include "core/level/Color.h"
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
    Floor
};

struct PowerUp {
    char32_t key = U'?'; ///< Its character in a level's drops.
    std::string name;
    Color color;
    Effect effect = Effect::Points;
    double amount = 100; ///< What it means depends on the effect.
    double seconds = 0;  ///< 0 lasts until the life ends.
    UnknownKeys unknownKeys;

    /// Whether a player would want to catch it.
    bool helps() const;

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
/// How many of one power-up a level hides at random.
const PropertyInfo& randomDropsProperty();

/// One or two for each effect, as a new pack has them.
std::span<const PowerUp> standardPowerUps();

} // namespace carom
