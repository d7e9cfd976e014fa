#include "core/game/EventLog.h"

#include <algorithm>

namespace carom {

EventLog::EventLog(size_t extraRoom) : m_events(std::min(usualRoom + extraRoom, mostRoom)) {}

void EventLog::add(const Event& event)
{
    using enum EventType;
    constexpr size_t keptPlaces = 256;
    const EventType type = event.type;
    const bool vital = type == Launch || type == Lost || type == Catch || type == Expire ||
                       (type == Bounce && event.surface == Surface::Paddle);
    if (m_events.roomLeft() > (type == LifeLost ? 0 : vital ? 1 : keptPlaces))
        m_events.push_back(event);
}

double EventLog::noEarlierThanAll(double time) const
{
    for (const Event& event : m_events)
        time = std::max(time, event.time);
    return time;
}

void EventLog::sortByTime()
{
    // By insertion, run by run, since std::stable_sort allocates.
    for (auto run = m_events.begin(); run != m_events.end();) {
        const double time = run->time;
        const auto end = std::find_if(run, m_events.end(),
                                      [time](const Event& event) { return event.time != time; });
        std::rotate(std::ranges::upper_bound(m_events.begin(), run, time, {}, &Event::time), run,
                    end);
        run = end;
    }
}

} // namespace carom
