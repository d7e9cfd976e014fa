#pragma once

#include "core/level/Property.h"

#include <span>

namespace carom {

/// How well a simulated player sees, judges and moves.
struct Skill {
    double reaction = 0.29;
    double timingError = 0.047;
    double misjudgement = 0.05;
    double handSpeed = 1.5;
    double handError = 0.05;

    bool operator==(const Skill&) const = default;
};

inline constexpr Skill casualSkill{0.29, 0.047, 0.203, 1.5, 0.1};

std::span<const Property<Skill>> skillProperties();

/// A simulated player that a pack keeps, such as one that was fitted to its testers.
struct SavedPlayer {
    std::string name;
    Skill skill;

    bool operator==(const SavedPlayer&) const = default;
};

} // namespace carom
