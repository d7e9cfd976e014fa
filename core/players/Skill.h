#pragma once

#include "core/level/Skill.h"

namespace carom {

struct NamedSkill {
    Choice name;
    Skill skill;
};

/// `novice`, `casual` and `expert`.
std::span<const NamedSkill> standardSkills();

} // namespace carom
