#pragma once

#include "core/game/replay/Replay.h"

namespace carom {

/// A game with its past and, after a rewind, its future. Whatever is done anew replaces that
/// future.
class Recording {
public:
    /// At the start of the replay, whose inputs may be none yet.
    explicit Recording(const Replay& replay) : Recording(*replay.newGame(), replay) {}
    /// For a game that has not come about as `replay` says. It rewinds, but its replay is of no
    /// use.
    explicit Recording(const Game& start, Replay replay = {});

    const Game& game() const { return *m_game; }
    int64_t length() const { return m_replay.ticks(); }
    Input inputAt(int64_t tick) const { return m_replay.inputAt(tick); }
    /// All of it, future included.
    Replay replay() const;
    /// Whether there is nothing recorded to play on with.
    bool atEnd() const
    {
        return m_game->tick() >= m_replay.ticks() || m_game->outcome() != Outcome::Running;
    }
    /// The pack whose live settings the game has at this moment.
    const Pack& tuning() const;

    void step(const Input& input);
    void change(Replay::Change change);

    /// Plays the next tick as it was recorded.
    void replayStep();
    void seek(int64_t tick);
    struct Moment {
        enum class Kind { LifeLost, Catch, Trigger, Tuning };

        int64_t tick; ///< At whose end it happened.
        Kind kind;
        int number; ///< Of the trigger, or the power-up's tile.

        bool operator==(const Moment&) const = default;
    };
    /// In order of time, as far as the game has been played or watched. A tick has at most one of
    /// each kind.
    std::span<const Moment> moments() const { return m_moments; }

    /// The first tick by which the game was found to differ from the recorded one.
    std::optional<int64_t> divergence() const { return m_divergence; }

private:
    /// Before the changes at that tick.
    std::unique_ptr<Game> gameAt(int64_t tick) const;
    void dropFuture();
    void keepCheckpoint();
    void keepMoments();
    void keepMoment(Moment::Kind kind, int number);

    Replay m_replay;
    std::unique_ptr<Game> m_game;
    /// Every `m_spacing` ticks, before the changes there.
    std::vector<std::unique_ptr<Game>> m_checkpoints;
    int64_t m_spacing = ticksPerSecond;
    bool m_lastHashKnown; ///< It takes too long to work out at every tick.
    std::optional<int64_t> m_divergence;
    std::vector<Moment> m_moments;
};

} // namespace carom
