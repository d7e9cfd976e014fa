#pragma once

#include "core/scene/Presenter.h"
#include "core/scene/breakout/BreakoutScene.h"

namespace carom {

class BreakoutPresenter : public Presenter {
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
    Pose m_before;
};

} // namespace carom
