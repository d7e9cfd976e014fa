#pragma once

#include "core/game/Game.h"
#include "core/scene/Scene.h"
#include "core/scene/Sound.h"

namespace carom {

class Particles;

/// How one kind of game looks and sounds. An instance follows one game, or one level being edited,
/// and is only ever given games of its own kind.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// Replaces the scene's fixtures, and sets its board and bounds.
    virtual void setFixtures(Scene& scene, const Game& game) = 0;
    /// Adds the rest, `share` of the way from the last tick to this one.
    virtual void addActors(Scene& scene, const Game& game, double share) = 0;
    /// After the fixtures: adds every decal that the game can ever show, so that all can be painted
    /// ahead.
    virtual void addAllDecals(Scene& scene, const Game& game) const = 0;
    virtual void addDebugOverlay(Scene& scene, const Game& game,
                                 std::span<const Event> bounces) const = 0;

    virtual void beforeTick(const Game& game) = 0;
    virtual void afterTick(const Game& game, Particles& particles) = 0;
    virtual std::optional<Cue> cueFor(const Event& event, const Game& game) const = 0;
};

std::unique_ptr<Presenter> makePresenter(GameMode mode);

} // namespace carom
