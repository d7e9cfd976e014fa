#include "core/playtest/Skill.h"

namespace carom {

std::span<const Property<Skill>> skillProperties()
{
    static const std::vector properties{bindProperty<Skill>(
        CAROM_MEMBER(reaction), {.label = CAROM_TR("Reaction time"),
                                 .help = CAROM_TR("How late the player sees what happens."),
                                 .unit = CAROM_TR("s"),
                                 .defaultValue = 0.29,
                                 .range = {0, 1},
                                 .usualRange = {0.1, 0.5}})};
    return properties;
}

std::span<const NamedSkill> standardSkills()
{
    static const std::vector<NamedSkill> skills{{{"novice", CAROM_TR("Novice")}, {}},
                                                {{"casual", CAROM_TR("Casual")}, {}},
                                                {{"expert", CAROM_TR("Expert")}, {}}};
    return skills;
}

} // namespace carom
