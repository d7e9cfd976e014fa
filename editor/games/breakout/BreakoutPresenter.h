#pragma once

#include "editor/games/breakout/BreakoutScene.h"
#include "editor/games/breakout/Preview.h"
#include "editor/scene/Presenter.h"

#include <QCoreApplication>

namespace carom {

class BreakoutPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(carom::BreakoutPresenter)

public:
    void setFixtures(Scene& scene, const Game& game) override;
    void addActors(Scene& scene, const Game& game, double share) override;
    void addDebugOverlay(Scene& scene, const Game& game,
                         std::span<const Event> bounces) const override;

    void addGuides(Scene& scene, const Pack& pack, const Level& level) const override;
    BallStart previewStart(const Game& level) const override;
    void addPreview(Scene& scene, const Game& level) const override;
    std::vector<Handle> previewHandles(const Game& level,
                                       const std::function<void()>& moved) override;

    void beforeTick(const Game& game) override;
    void afterTick(const Game& game, Particles& particles) override;
    std::optional<double> steer(const Game& game, const Hands& hands,
                                const FieldView& view) override;
    std::optional<Cue> cueFor(const Event& event, const Game& game) const override;
    void addCards(std::vector<Card>& cards, const Game& game) const override;
    std::optional<Card> prompt(const Game& game) const override;

private:
    Preview m_preview;
    Pose m_before;
    int m_key = 0;
    double m_keyTarget = 0; ///< Runs ahead of a paddle that has to gain speed.
};

} // namespace carom
