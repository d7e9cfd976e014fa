#include "core/players/Skill.h"

namespace carom {
namespace {

constexpr Skill novice{0.33, 0.06, 0.22, 1.2, 0.14};
constexpr Skill expert{0.24, 0.035, 0.15, 2.2, 0.06};

} // namespace

std::span<const NamedSkill> standardSkills()
{
    static const std::vector<NamedSkill> skills{{{"novice", CAROM_TR("Novice")}, novice},
                                                {{"casual", CAROM_TR("Casual")}, casualSkill},
                                                {{"expert", CAROM_TR("Expert")}, expert}};
    return skills;
}

} // namespace carom
