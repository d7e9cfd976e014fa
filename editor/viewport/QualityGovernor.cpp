#include "editor/viewport/QualityGovernor.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

/// A little over a frame at 60 Hz, which is what waiting for the screen takes.
constexpr double budget = 1.05 / 60;
/// Frames are judged by their median, so that one hitch changes nothing.
constexpr size_t fewestFrames = 5;
constexpr size_t mostFrames = 30;
constexpr double judgedSeconds = 0.4;
constexpr int longestWait = 1024;
/// About how many times longer a software renderer takes at the next quality.
constexpr double costOfNext[]{1.5, 1.4, 4};
constexpr double worthTheBlur = 0.9;

} // namespace

QualityGovernor::QualityGovernor(GlSupport gl)
    : m_hardware(gl == GlSupport::Hardware), m_quality(m_hardware ? Quality::High : Quality::Medium)
{
}

void QualityGovernor::measured(double seconds)
{
    m_frames.push_back(seconds);
    m_secondsMeasured += seconds;
    if (m_frames.size() < (m_secondsMeasured < judgedSeconds ? mostFrames : fewestFrames))
        return;
    const auto median = m_frames.begin() + std::ssize(m_frames) / 2;
    std::ranges::nth_element(m_frames, median);
    judge(*median);
    m_frames.clear();
    m_secondsMeasured = 0;
}

void QualityGovernor::judge(double typical)
{
    for (Wait* wait : {&m_raising, &m_scaling})
        wait->left = std::max(wait->left - 1, 0);

    // Fewer pixels are no help where the time goes into the number of bricks.
    if (const auto before = std::exchange(m_beforeScaling, std::nullopt);
        before && typical > std::max(*before * worthTheBlur, budget)) {
        m_quality = Quality::Low;
        m_scaling.begin();
    } else if (typical <= budget) {
        if (m_quality != Quality::High && m_raising.left == 0 && hasRoomForMore(typical))
            m_quality = Quality(int(m_quality) + 1);
    } else if (m_quality > Quality::Low || (m_quality == Quality::Low && m_scaling.left == 0)) {
        if (m_quality == Quality::Low)
            m_beforeScaling = typical;
        m_quality = Quality(int(m_quality) - 1);
        m_raising.begin();
    }
}

bool QualityGovernor::hasRoomForMore(double typical) const
{
    return m_hardware || typical * costOfNext[int(m_quality)] < budget;
}

void QualityGovernor::Wait::begin()
{
    left = std::exchange(next, std::min(2 * next, longestWait));
}

} // namespace carom
