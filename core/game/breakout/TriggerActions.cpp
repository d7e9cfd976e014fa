#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/FloaterMotion.h"
#include "core/game/breakout/GroupContacts.h"

namespace carom {

void Breakout::perform(ActionType action, const TriggerSubject& subject)
{
    if (action == ActionType::Grant)
        m_effectRules.take(*this, {m_paddle.pointOver(0, 0), subject.powerUp});
    if (subject.group >= 0)
        performOnGroup(action, subject.group);
    if (subject.object >= 0)
        performOnObject(action, subject.object);
}

void Breakout::performOnGroup(ActionType action, int group)
{
    using enum ActionType;
    if (action == Destroy)
        m_damage.destroyGroup(*this, group);
    else if (action == Start || action == Stop)
        m_groups.run(group, action == Start, m_tick);
    else
        m_groups.show(group, action == Show);
    for (Ball& ball : m_balls) {
        if (action == Show && !ball.held)
            GroupContacts::settle(*this, ball, tickTime());
    }
}

void Breakout::performOnObject(ActionType action, int object)
{
    using enum ActionType;
    if (action == Destroy) {
        if (m_objects.destroy(object))
            Damage::breakObject(*this, object, tickTime());
    } else if (action == Start || action == Stop) {
        m_objects.stop(object, action == Stop);
    } else {
        m_objects.hide(object, action == Hide);
        FloaterMotion::bringBack(*this, object);
    }
}

} // namespace carom
