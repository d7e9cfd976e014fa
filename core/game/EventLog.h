#pragma once

#include "core/base/BoundedList.h"
#include "core/game/Event.h"

#include <span>

namespace carom {

/// The events of one tick. If there are more than fit, the game goes on unchanged and the rest go
/// unreported; the last places are kept for those that a player must not miss.
class EventLog {
public:
    static constexpr size_t usualRoom = 1024;
    static constexpr size_t mostRoom = 65'536;

    explicit EventLog(size_t extraRoom);

    std::span<const Event> all() const { return m_events; }
    void clear()
    {
        m_events.clear();
        m_latest = 0;
        m_inOrderOfCause = false;
    }
    /// One that happens to the same brick or floater as a later one was caused by that, and is put
    /// off until then, as is the rest of the tick.
    void add(const Event& event);

    /// `time`, or that of the latest event if that is later.
    double noEarlierThanAll(double time) const { return time < m_latest ? m_latest : time; }
    /// Things move one after the other within a tick, so their events need merging.
    void sortByTime();

    bool operator==(const EventLog&) const = default;

private:
    bool followsALaterOne(const Event& event) const;

    BoundedList<Event> m_events;
    double m_latest = 0;
    bool m_inOrderOfCause = false;
};

} // namespace carom
