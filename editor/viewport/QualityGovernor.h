#pragma once

#include "editor/art/Quality.h"
#include "editor/viewport/GlSupport.h"

#include <vector>

namespace carom {

/// Finds the best quality at which the view keeps up 60 frames a second.
class QualityGovernor {
public:
    explicit QualityGovernor(GlSupport gl);

    Quality quality() const { return m_quality; }
    /// Takes the time of a frame that was drawn at `quality()`.
    void measured(double seconds);

private:
    void judge(double typical);
    bool hasRoomForMore(double typical) const;

    /// There a frame waits for the screen, so its time does not show how much room is left.
    bool m_hardware;
    Quality m_quality;
    std::vector<double> m_frames;
    double m_secondsMeasured = 0;
    /// The time that frames took before the render scale was lowered, until that has been judged.
    std::optional<double> m_beforeScaling;
    /// In judgements: how long until a step is tried that has failed, and how long after that.
    struct Wait {
        int left = 0;
        int next = 16;
        void begin();
    };
    Wait m_raising;
    Wait m_scaling;
};

} // namespace carom
