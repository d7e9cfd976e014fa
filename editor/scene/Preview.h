#pragma once

#include "core/game/breakout/Breakout.h"
#include "core/playtest/Trajectory.h"
#include "editor/scene/Handle.h"
#include "editor/scene/Scene.h"

namespace carom {

/// The trajectory preview: a ball that the designer places and aims, and where it would go.
class Preview {
public:
    int bounces() const { return m_bounces; }
    void setBounces(int bounces) { m_bounces = bounces; }
    /// Puts the ball back over the paddle.
    void reset();

    /// `level` is a game that has not begun.
    BallStart start(const Breakout& level) const;
    /// The first is what happens under the level's seed; the rest show the spread of chance.
    /// There are none if the ball starts inside a brick.
    std::vector<BallPath> paths(const Breakout& level) const;

    void addTo(Scene& scene, const Breakout& level) const;
    /// The ball and the tip of its arrow. `moved` is called after either has moved.
    std::vector<Handle> handles(const Breakout& level, const std::function<void()>& moved);

private:
    Vec2 arrowTip(const Breakout& level) const;

    std::optional<Vec2> m_position;
    std::optional<Vec2> m_direction;
    int m_bounces = 5;
};

} // namespace carom
