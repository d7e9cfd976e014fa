#pragma once

#include "core/game/replay/Replay.h"
#include "core/players/Player.h"
#include "core/scene/Show.h"

namespace carom {

/// A game with whatever a caller has asked for beside it. What is not asked for costs no time.
class Session {
public:
    /// At the start of the replay, whose inputs may be none yet.
    explicit Session(Replay start);
    /// Without what is only for show.
    Session(const Session& other);
    Session& operator=(Session&&) = default;

    const Game& game() const { return *m_game; }
    /// With just its level.
    const Pack& pack() const { return m_start->pack; }
    int64_t divergedAt() const { return m_divergedAt; }
    bool replaying() const { return m_record && m_game->tick() < m_record->ticks() && running(); }

    void step(const Input& input)
    {
        if (m_bare)
            m_game->step(input);
        else
            stepWithAll(input);
    }
    void set(const Setting& setting, double value);
    void change(Replay::Change change);
    /// One of `playerNames`, or empty.
    void setPlayer(const std::string& name);
    /// Whether all that has happened to it is on record, or nothing has.
    bool canRecord() const { return m_record || (m_game->tick() == 0 && !m_changed); }
    void startRecording();
    /// Nothing unless it is recorded.
    std::optional<Replay> replay() const;
    Show& show();

private:
    bool running() const { return m_game->outcome() == Outcome::Running; }
    void stepWithAll(const Input& input);
    void play(const Input& input);
    void playRecorded();

    std::unique_ptr<Game> m_game;
    bool m_bare = true;
    Shared<Replay> m_start; ///< Without inputs.
    Shared<Pack> m_tuning;  ///< Nothing until a setting is changed.
    std::optional<Replay> m_record;
    bool m_changed = false; ///< Without a record of it.
    int64_t m_divergedAt = 0;
    std::string m_playerName;
    std::unique_ptr<Player> m_player;
    std::optional<Show> m_show;
};

} // namespace carom
