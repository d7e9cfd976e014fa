#pragma once

#include "core/level/Property.h"

#include <span>

namespace carom {

struct Level;
struct Pack;

enum class Difficulty { Normal, Hard };

/// What a pack's `hard` difficulty changes.
struct HardRules {
    double ballSpeed = 1.25;
    double paddleWidth = 0.75;
    int lives = -1;

    bool operator==(const HardRules&) const = default;
};

std::span<const Property<HardRules>> hardProperties();

/// Overrides the setting with so many times its value, as far as its range allows.
void scaleSetting(const Pack& pack, Level& level, const char* key, double factor);

/// The level with the overrides that make it so difficult. `Normal` is the level as written.
Level atDifficulty(const Pack& pack, Level level, Difficulty difficulty);

} // namespace carom
