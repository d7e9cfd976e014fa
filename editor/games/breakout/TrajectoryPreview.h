#pragma once

#include "core/game/Trajectory.h"
#include "core/scene/Scene.h"
#include "editor/handles/Handle.h"

namespace carom {

/// The first is what happens under the level's seed; the rest show the spread of chance.
/// There are none if the ball starts inside a brick.
std::vector<BallPath> previewPaths(const Game& level, const BallStart& ball, int bounces);

/// The trajectory preview: a ball that the designer places and aims, and where it would go.
class TrajectoryPreview {
public:
    /// `level` is a game that has not begun.
    BallStart start(const Game& level) const;

    void addTo(Scene& scene, const Game& level) const;
    /// The ball and the tip of its arrow. `moved` is called after either has moved.
    std::vector<Handle> handles(const Game& level, const std::function<void()>& moved);

private:
    Vec2 arrowTip(const Game& level) const;

    std::optional<Vec2> m_position;
    std::optional<Vec2> m_direction;
};

} // namespace carom
