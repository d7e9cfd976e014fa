#include "editor/panels/playtest/BrickWeights.h"

#include "core/lab/design/Importance.h"

namespace carom {

void BrickWeights::weigh(const std::optional<Trial>& trial)
{
    if (!trial) {
        m_worker.stop();
        m_started = false;
        return;
    }
    if (*trial != m_trial) {
        m_trial = *trial;
        m_map = {};
        m_started = m_done = false;
    }
    if (m_done || std::exchange(m_started, true))
        return;
    m_worker.start([this, wanted = *trial](const Worker::Link& link) {
        weighBricks(wanted, {.stop = link.stop}, [&](const HeatMap& map) {
            link.post([this, map] {
                m_map = map;
                emit changed();
            });
        });
        link.post([this] { m_done = true; });
    });
}

} // namespace carom
