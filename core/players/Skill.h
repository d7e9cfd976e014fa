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

std::span<const Property<Skill>> skillProperties();

struct NamedSkill {
    Choice name;
    Skill skill;
};

/// `novice`, `casual` and `expert`.
std::span<const NamedSkill> standardSkills();

} // namespace carom
