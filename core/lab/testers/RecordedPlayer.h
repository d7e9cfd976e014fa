#pragma once

#include "core/game/replay/Replay.h"
#include "core/players/Player.h"

namespace carom {

/// Gives the inputs of a replay, which outlives it.
class RecordedPlayer : public Player {
public:
    explicit RecordedPlayer(const Replay& replay) : m_replay(replay) {}

    Input decide(const Game& game) override { return m_replay.inputAt(game.tick()); }
    double seconds() const { return double(m_replay.ticks()) / ticksPerSecond; }

private:
    const Replay& m_replay;
};

} // namespace carom
