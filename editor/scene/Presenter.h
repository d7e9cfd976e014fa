#pragma once

#include "core/game/Game.h"
#include "editor/audio/Sound.h"
#include "editor/scene/Handle.h"
#include "editor/scene/Scene.h"

#include <QPointF>

namespace carom {

class FieldView;
class Particles;

/// What the player's hands are doing.
struct Hands {
    std::optional<QPointF> pointer; ///< Nothing while the keys steer.
    bool pressed = false;           ///< The left button, or a finger.
    int key = 0;                    ///< -1 for left and 1 for right.
};

/// All that the editor needs of one kind of game: how it looks, sounds and is steered. An instance
/// follows one game, or one level being edited, and is only ever given games of its own kind.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// Replaces the scene's fixtures, and sets its board and bounds.
    virtual void setFixtures(Scene& scene, const Game& game) = 0;
    /// Adds the rest, `share` of the way from the last tick to this one.
    virtual void addActors(Scene& scene, const Game& game, double share) = 0;
    virtual void addDebugOverlay(Scene& scene, const Game& game,
                                 std::span<const Event> bounces) const = 0;

    /// Lines that help to edit the level, and that Play does not show.
    virtual void addGuides(Scene& /*scene*/, const Pack& /*pack*/, const Level& /*level*/) const {}
    /// The preview's ball. `level` is a game that has not begun.
    virtual BallStart previewStart(const Game& level) const = 0;
    virtual void addPreview(Scene& scene, const Game& level) const = 0;
    /// `moved` is called after one of them has moved.
    virtual std::vector<Handle> previewHandles(const Game& level,
                                               const std::function<void()>& moved) = 0;

    virtual void beforeTick(const Game& game) = 0;
    virtual void afterTick(const Game& game, Particles& particles) = 0;
    /// The tick's `Input::target`.
    virtual std::optional<double> steer(const Game& game, const Hands& hands,
                                        const FieldView& view) = 0;
    virtual std::optional<Cue> cueFor(const Event& event, const Game& game) const = 0;
    /// What the HUD shows beyond score and lives.
    virtual void addCards(std::vector<Card>& cards, const Game& game) const = 0;
    /// What the player should do to begin; nothing once they have.
    virtual std::optional<Card> prompt(const Game& game) const = 0;
};

/// The list of games is in `editor/games/Presenters.cpp`.
std::unique_ptr<Presenter> makePresenter(GameMode mode);

} // namespace carom
