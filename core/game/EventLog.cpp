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
                       type == EventType::Trigger ||
                       (type == Bounce && event.surface == Surface::Paddle);
    if (m_events.roomLeft() <= (type == LifeLost ? 0 : vital ? 1 : keptPlaces))
        return;
    m_inOrderOfCause = m_inOrderOfCause || (event.time < m_latest && followsALaterOne(event));
    m_latest = std::max(m_latest, event.time);
    m_events.emplace_back(event).time = m_inOrderOfCause ? m_latest : event.time;
}

bool EventLog::followsALaterOne(const Event& event) const
{
    // Looking through a long chain for each event of another would take quadratic time.
    constexpr size_t mostSearched = 256;
    if (event.tile == noTile && event.object < 0)
        return false;
    return m_events.size() > mostSearched || std::ranges::any_of(m_events, [&](const Event& other) {
               return other.time > event.time &&
                      (event.tile == noTile ? other.object == event.object
                                            : other.tile != noTile && other.cell == event.cell &&
                                                  other.group == event.group);
           });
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
