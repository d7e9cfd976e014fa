#pragma once

#include "core/lab/Traces.h"
#include "core/lab/Trial.h"
#include "editor/common/Worker.h"

namespace carom {

/// Works out behind the window what removing each brick would do to the win rate.
class BrickWeights : public QObject {
    Q_OBJECT

public:
    /// Nothing stops it. What is known of a trial is kept until another is asked about.
    void weigh(const std::optional<Trial>& trial);
    /// Empty until the first games are in.
    const HeatMap& map() const { return m_map; }

signals:
    void changed();

private:
    Trial m_trial;
    bool m_started = false;
    bool m_done = false;
    HeatMap m_map;
    Worker m_worker;
};

} // namespace carom
