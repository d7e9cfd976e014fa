#pragma once

#include "editor/games/GameUi.h"

#include <QCoreApplication>

namespace carom {

class HelixUi : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(carom::HelixUi)

public:
    BallStart previewStart(const Game& level) const override;
    void addPreview(Scene& scene, const Game& level) const override;
    std::vector<Handle> previewHandles(const Game& level,
                                       const std::function<void()>& moved) override;
    std::optional<double> steer(const Game& game, const PlayerHands& hands,
                                const FieldView& view) override;
    void addPanels(std::vector<OverlayPanel>& panels, const Game& game) const override;
    std::optional<OverlayPanel> prompt(const Game& game) const override;

private:
    std::optional<Vec2> m_previewPosition;
    std::optional<double> m_dragX; ///< The pointer's, at the last tick of a drag.
    double m_dragTarget = 0;
    bool m_turned = false;
};

} // namespace carom
