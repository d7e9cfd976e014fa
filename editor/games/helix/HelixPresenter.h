#pragma once

#include "editor/scene/Presenter.h"

#include <QCoreApplication>

#include <deque>

namespace carom {

class HelixPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(carom::HelixPresenter)

public:
    void setFixtures(Scene& scene, const Game& game) override;
    void addActors(Scene& scene, const Game& game, double share) override;
    void addDebugOverlay(Scene& scene, const Game& game,
                         std::span<const Event> bounces) const override;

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
    /// What a bounce leaves on a platform.
    struct Splash {
        Cell cell;
        double x; ///< On the floor itself, however far that has spun.
        double size;
    };
    struct Pose {
        double turn;
        double y;
        double focus; ///< Eases toward the ball's lowest point, and so never bobs.
    };

    std::optional<Pose> m_before;
    Pose m_now{};
    std::deque<Splash> m_splashes;
    std::optional<Vec2> m_previewPosition;
    std::optional<double> m_dragX; ///< The pointer's, at the last tick of a drag.
    double m_dragTarget = 0;
    bool m_turned = false;
};

} // namespace carom
