#pragma once

#include "core/scene/Status.h"
#include "editor/games/GameUi.h"
#include "editor/games/breakout/TrajectoryPreview.h"

#include <QCoreApplication>

namespace carom {

class BreakoutUi : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(carom::BreakoutUi)

public:
    void addGuides(Scene& scene, const Pack& pack, const Level& level) const override;
    BallStart previewStart(const Game& level) const override;
    void addPreview(Scene& scene, const Game& level) const override;
    std::vector<Handle> previewHandles(const Game& level,
                                       const std::function<void()>& moved) override;
    std::optional<double> steer(const Game& game, const PlayerHands& hands,
                                const FieldView& view) override;
    void addPanels(std::vector<OverlayPanel>& panels, const Game& game) const override;
    std::optional<OverlayPanel> prompt(const Game& game) const override;

private:
    TrajectoryPreview m_preview;
    Stick m_stick;
};

} // namespace carom
