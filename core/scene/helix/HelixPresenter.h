#pragma once

#include "core/scene/Presenter.h"

#include <deque>

namespace carom {

class Helix;

class HelixPresenter : public Presenter {
public:
    void setFixtures(Scene& scene, const Game& game) override;
    void addActors(Scene& scene, const Game& game, double share) override;
    void addAllDecals(Scene& scene, const Game& game) const override;
    void addDebugOverlay(Scene& scene, const Game& game,
                         std::span<const Event> bounces) const override;

    void beforeTick(const Game& game) override;
    void afterTick(const Game& game, Particles& particles) override;
    std::optional<Cue> cueFor(const Event& event, const Game& game) const override;

private:
    /// What a bounce leaves on a platform.
    struct Splash {
        Cell cell;
        double x; ///< On the floor itself, however far that has spun.
        int64_t tick;
    };
    struct Pose {
        double turn;
        double y;
        double focus; ///< Eases toward the ball's lowest point, and so never bobs.
    };

    void addFloorsInPlay(Scene& scene, const Helix& tower, double share) const;
    void addSplashes(Scene& scene, const Helix& tower, int firstRow) const;
    double squashOf(const Helix& tower) const;

    std::optional<Pose> m_before;
    Pose m_now{};
    std::deque<Splash> m_splashes;
    std::vector<int64_t> m_leftAt; ///< The tick at which each floor was left behind.
};

} // namespace carom
