#include "core/level/Skill.h"

namespace carom {

std::span<const Property<Skill>> skillProperties()
{
    static const std::vector properties{
        bindProperty<Skill>(CAROM_MEMBER(reaction),
                            {.label = CAROM_TR("Reaction time"),
                             .help = CAROM_TR("How late the player sees what happens."),
                             .unit = CAROM_TR("s"),
                             .defaultValue = casualSkill.reaction,
                             .range = {0, 1},
                             .usualRange = {0.1, 0.5}}),
        bindProperty<Skill>(CAROM_MEMBER(timingError),
                            {.label = CAROM_TR("Timing error"),
                             .help = CAROM_TR("By how much the player is typically early or late."),
                             .unit = CAROM_TR("s"),
                             .defaultValue = casualSkill.timingError,
                             .range = {0, 0.5},
                             .usualRange = {0, 0.1}}),
        bindProperty<Skill>(
            CAROM_MEMBER(misjudgement),
            {.label = CAROM_TR("Misjudgement"),
             .help = CAROM_TR(
                 "The typical error in judging where the ball lands, as a share of "
                 "the way that it has to go. In a tower, that in judging places and spin."),
             .defaultValue = casualSkill.misjudgement,
             .range = {0, 1},
             .usualRange = {0, 0.4}}),
        bindProperty<Skill>(
            CAROM_MEMBER(handSpeed),
            {.label = CAROM_TR("Hand speed"),
             .help = CAROM_TR("The hand's top speed, in widths of the field or half turns of a "
                              "tower a second."),
             .defaultValue = casualSkill.handSpeed,
             .range = {0.05, 20},
             .usualRange = {0.5, 4}}),
        bindProperty<Skill>(
            CAROM_MEMBER(handError),
            {.label = CAROM_TR("Hand error"),
             .help = CAROM_TR("By how much a move typically misses, as a share of its length."),
             .defaultValue = casualSkill.handError,
             .range = {0, 1},
             .usualRange = {0, 0.4}})};
    return properties;
}

} // namespace carom
