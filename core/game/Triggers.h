#pragma once

#include "core/base/Shared.h"
#include "core/base/StateHash.h"
#include "core/level/Pack.h"

#include <limits>

namespace carom {

class Game;

/// A `TriggerTarget` by indexes and tiles.
struct TriggerSubject {
    int group = -1;
    int object = -1;
    Tile brick = noTile;
    Tile powerUp = noTile;

    bool operator==(const TriggerSubject&) const = default;
};

/// A level's triggers in a running game. The rules tell them what happens, since the event log
/// drops events when it is full.
class Triggers {
public:
    /// Beyond one run of each trigger, a tick takes so many more. The rest wait for the next.
    static constexpr int mostRepeatsATick = 256;

    Triggers(const Pack& pack, const Level& level);

    bool empty() const { return m_states.empty(); }
    int size() const { return int(m_states.size()); }
    const Trigger& info(int trigger) const { return (*m_rules)[trigger].info; }

    void note(TriggerEvent event, const TriggerSubject& subject)
    {
        if (!empty())
            match(event, subject);
    }
    /// Whether that is a switch: it would set off a trigger that names it, and that changes a group
    /// or an object, or wins.
    bool awaits(TriggerEvent event, const TriggerSubject& subject) const;

    /// Nothing fires before the game's tick is this one, unless something is noted.
    int64_t nextTick() const { return m_nextTick; }
    /// For the end of a tick.
    void run(Game& game);

    /// The tick at whose end the trigger last acted, or -1.
    int64_t lastRun(int trigger) const { return m_states[trigger].lastRun; }
    /// The one that has won or lost the game, or -1.
    int decider() const { return m_decider; }
    /// What the player is being told. It lasts as long as the game.
    std::string_view saying(int64_t tick) const;
    /// Gives back what triggers have set to settings that have been retuned.
    void restore(Settings& settings) const;

    void addTo(StateHash& hash) const;
    bool operator==(const Triggers&) const = default;

private:
    static constexpr int64_t never = std::numeric_limits<int64_t>::max();

    struct Rule {
        Trigger info;
        std::optional<TriggerSubject> subject; ///< Nothing if it names what does not exist.
        std::vector<std::optional<TriggerSubject>> targets; ///< Likewise, by action.
        int64_t delayTicks;
        int firstWaiting; ///< Its part of `m_waiting`.
        int room;

        bool isAbout(const TriggerSubject& other) const;
        bool operator==(const Rule&) const = default;
    };

    struct State {
        int64_t causes = 0; ///< Since the last run.
        int64_t rounds = 0; ///< Of a timer, or arrivals of a group.
        int64_t lastRun = -1;
        int waiting = 0;
        bool spent = false;
        bool held = false; ///< Whether its count of bricks was low enough at the last look.

        bool operator==(const State&) const = default;
    };

    struct Firings {
        int64_t tick = 0;
        int64_t count = 0;

        bool operator==(const Firings&) const = default;
    };

    struct Saying {
        int trigger = 0;
        int action = 0;
        int64_t until = 0;

        bool operator==(const Saying&) const = default;
    };

    void match(TriggerEvent event, const TriggerSubject& subject);
    /// How often its event has come about since the last look.
    int64_t takeCauses(const Game& game, int trigger);
    void enqueue(int trigger, Firings firings);
    bool dequeue(int trigger, int64_t tick);
    void act(Game& game, int trigger);
    void set(Game& game, const Setting& row, double value);
    int64_t nextTickOf(const Game& game, int trigger) const;

    Shared<std::vector<Rule>> m_rules;
    std::vector<State> m_states;
    std::vector<Firings> m_waiting;
    std::vector<std::optional<double>> m_set; ///< By row of the settings table.
    Saying m_saying;
    int64_t m_nextTick = never;
    int m_decider = -1;
};

} // namespace carom
