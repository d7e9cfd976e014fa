#pragma once

#include "core/base/BoundedList.h"
#include "core/base/Random.h"
#include "core/game/Ball.h"
#include "core/game/BrickWall.h"
#include "core/game/EventLog.h"
#include "core/game/GroupField.h"
#include "core/game/Input.h"
#include "core/game/Triggers.h"

namespace carom {

/// Rises with each correction that changes how some games go. docs/physics.md lists them.
inline constexpr int currentRulesVersion = 2;

/// A number that tells where the player has steered to, under its name in a trace.
struct Reading {
    const char* key;
    double value;
};

/// One game of a level, whatever its mode. Level, seed and inputs fix every bit of it. To look
/// ahead or to rewind, clone it; each mode's own class is a plain value.
class Game {
public:
    virtual ~Game() = default;
    virtual std::unique_ptr<Game> clone() const = 0;

    /// Advances one tick, without allocating. Does nothing once the game is over.
    virtual void step(const Input& input) = 0;
    /// Steps with the hand's inputs up to the tick `until`, or through the first tick that has
    /// events. It ends in just the state that `step` would, but may get there in longer strides.
    virtual void advance(Glide& hand, int64_t until);

    /// Puts one ball in flight in place of all, held to where and how fast it can be.
    virtual void placeBall(const BallStart& start) = 0;
    /// Takes over the level's live settings; the others wait for a new game.
    virtual void retune(const Pack& pack, const Level& level) = 0;
    /// Gives the player one of `powerUps`, which acts, and is reported, in the next step. Any other
    /// tile is passed over.
    virtual void grant(Tile /*tile*/) {}
    /// For looking at a level: puts whatever moves by itself where it is after so many ticks.
    virtual void skipAhead(int /*ticks*/) {}
    /// Starts from an earlier level's score and lives. Lives count only if both levels limit them.
    void carryOver(int64_t score, int lives);
    void reseed(uint64_t seed) { m_random = Random(seed); }
    /// For a game that has not begun: brings back the faults of an earlier version, for its
    /// replays.
    void setRulesVersion(int version) { m_rulesVersion = version; }
    int rulesVersion() const { return m_rulesVersion; }
    void makeLivesUnlimited() { m_settings.rules.lives = m_lives = 0; }

    const Settings& settings() const { return m_settings; }
    const BrickWall& bricks() const { return m_bricks; }
    const GroupField& groups() const { return m_groups; }
    const Triggers& triggers() const { return m_triggers; }
    /// Where the cell with that index is at that time, and its brick in those axes.
    Placement placementOfCell(int index, double time) const;
    Box boxInCell(int index) const;
    /// Oldest first, and never none.
    std::span<const Ball> balls() const { return m_balls; }
    /// Those of the last step, in order of time.
    std::span<const Event> events() const { return m_events.all(); }
    virtual std::span<const PowerUp> powerUps() const { return {}; }
    /// Where a ball can be put.
    virtual Box bounds() const = 0;
    /// Whether a ball at `centre` would be partly inside a brick.
    virtual bool insideBrick(Vec2 centre) const = 0;
    virtual std::vector<Reading> readings() const = 0;

    Outcome outcome() const { return m_outcome; }
    int64_t tick() const { return m_tick; }
    /// Seconds played; once the game is over, the exact moment at which it ended.
    double time() const { return running() ? tickTime() : m_endTime; }
    int64_t score() const { return m_score; }
    /// The ball in play counts. Always 0 if lives are unlimited.
    int lives() const { return m_lives; }
    /// Counts calls of `retune`, so that a player knows when its plans are stale.
    int retunings() const { return m_retunings; }
    virtual uint64_t hash() const = 0;
    /// Compares every member, also those that `hash` leaves out.
    virtual bool sameStateAs(const Game& other) const { return *this == other; }
    /// Only the members that all games have. Each game's own comparison builds on it.
    bool operator==(const Game&) const = default;

protected:
    Game(const Pack& pack, const Level& level, const Lattice& lattice, size_t mostBalls,
         uint64_t seed);
    Game(const Game&) = default;
    Game(Game&&) noexcept = default;
    Game& operator=(const Game&) = default;
    Game& operator=(Game&&) noexcept = default;

    template <typename Rules>
    static bool equals(const Rules& game, const Game& other)
    {
        const auto* alike = dynamic_cast<const Rules*>(&other);
        return alike && game == *alike;
    }

    bool running() const { return m_outcome == Outcome::Running; }
    double tickTime() const { return double(m_tick) / ticksPerSecond; }
    void takeLiveSettings(const Pack& pack, const Level& level);
    /// Reports the lost life, and says whether another is left. If not, the game is over.
    bool spendLife(double time);
    void end(Outcome outcome, double time);
    void report(EventType type, const Ball& ball, double time);
    /// For the end of a tick.
    void runTriggers()
    {
        if (m_tick >= m_triggers.nextTick() && running())
            m_triggers.run(*this);
    }
    /// A trigger's action on a group, an object or a power-up.
    virtual void perform(ActionType /*action*/, const TriggerSubject& /*subject*/) {}
    /// For after live settings have changed.
    virtual void followSettings(const Settings& /*before*/) {}

    Settings m_settings;
    BrickWall m_bricks;
    BoundedList<Ball> m_balls;
    EventLog m_events;
    Random m_random;
    int64_t m_tick = 0;
    int64_t m_score = 0;
    int m_lives;
    GroupField m_groups;
    Triggers m_triggers;

private:
    friend class Triggers;

    int m_rulesVersion = currentRulesVersion;
    int m_retunings = 0;
    double m_endTime = 0;
    Outcome m_outcome = Outcome::Running;
};

} // namespace carom
