#pragma once

#include "core/game/Game.h"
#include "core/scene/Scene.h"
#include "editor/art/OverlayPanel.h"
#include "editor/handles/Handle.h"

#include <QPointF>

namespace carom {

class FieldView;

/// What the player's hands are doing.
struct PlayerHands {
    std::optional<QPointF> pointer; ///< Nothing while the keys steer.
    bool pressed = false;           ///< The left button, or a finger.
    int key = 0;                    ///< -1 for left and 1 for right.
};

/// What the editor adds to a game's `Presenter`: its guides and preview, its steering and its HUD.
/// An instance follows one game, or one level being edited, and is only ever given games of its
/// kind.
class GameUi {
public:
    virtual ~GameUi() = default;

    /// Lines that help to edit the level, and that Play does not show.
    virtual void addGuides(Scene& /*scene*/, const Pack& /*pack*/, const Level& /*level*/) const {}
    /// The preview's ball. `level` is a game that has not begun.
    virtual BallStart previewStart(const Game& level) const = 0;
    virtual void addPreview(Scene& scene, const Game& level) const = 0;
    /// `moved` is called after one of them has moved.
    virtual std::vector<Handle> previewHandles(const Game& level,
                                               const std::function<void()>& moved) = 0;

    /// The tick's `Input::target`.
    virtual std::optional<double> steer(const Game& game, const PlayerHands& hands,
                                        const FieldView& view) = 0;

    /// What the HUD shows beyond score and lives.
    virtual void addPanels(std::vector<OverlayPanel>& panels, const Game& game) const = 0;
    /// What the player should do to begin; nothing once they have.
    virtual std::optional<OverlayPanel> prompt(const Game& game) const = 0;
};

std::unique_ptr<GameUi> makeGameUi(GameMode mode);

} // namespace carom
