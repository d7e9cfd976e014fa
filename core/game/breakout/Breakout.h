#pragma once

#include "core/game/Ball.h"
#include "core/game/BoundedList.h"
#include "core/game/Event.h"
#include "core/game/Input.h"
#include "core/game/breakout/BrickWall.h"
#include "core/game/breakout/Paddle.h"
#include "core/physics/Random.h"

namespace carom {

/// One game of a Breakout level. Level, seed and inputs fix every bit of it. It is a value: to
/// look ahead or to rewind, copy it.
class Breakout {
public:
    /// Enough for the top speed in a shaft a tenth of a unit wider than the ball. A ball that
    /// needs more rests for what is left of the tick.
    static constexpr int maxContactsPerTick = 256;

    Breakout(const Pack& pack, const Level& level, uint64_t seed);

    /// Advances one tick, without allocating. Does nothing once the game is over.
    void step(const Input& input);

    /// Puts the ball in flight, held between the walls and under its top speed.
    void placeBall(const BallStart& start);
    void reseed(uint64_t seed) { m_random = Random(seed); }
    /// Takes over the level's live settings; the others wait for a new game.
    void retune(const Pack& pack, const Level& level);
    void makeLivesUnlimited() { m_settings.rules.lives = m_lives = 0; }
    /// Lets a copy show where the ball would go if nothing caught it.
    void removePaddle() { m_settings.paddle.enabled = false; }

    const Settings& settings() const { return m_settings; }
    const BrickWall& bricks() const { return m_bricks; }
    const Paddle& paddle() const { return m_paddle; }
    std::span<const Ball> balls() const { return m_balls; }
    /// Those of the last step, in order.
    std::span<const Event> events() const { return m_events; }

    Outcome outcome() const { return m_outcome; }
    int64_t tick() const { return m_tick; }
    /// Seconds played; once the game is over, the exact moment at which it ended.
    double time() const { return m_outcome == Outcome::Running ? tickTime() : m_endTime; }
    int64_t score() const { return m_score; }
    /// The ball in play counts. Always 0 if lives are unlimited.
    int lives() const { return m_lives; }
    /// Counts calls of `retune`, so that a player knows when its plans are stale.
    int retunings() const { return m_retunings; }
    uint64_t hash() const;

private:
    /// A bounce and a break for each contact, and a few more for the launch, paddle and nudge.
    static constexpr size_t maxEventsPerTick = 2 * maxContactsPerTick + 8;

    struct Contact {
        Impact impact;
        Surface surface;
        int index = 0; ///< Of the cell.
    };

    // The rules, in Breakout.cpp.
    void serve();
    void launch(Ball& ball);
    void accelerateBalls();
    void nudgeIfStalled(Ball& ball);
    void hitBrick(Ball& ball, int index, double time);
    void loseBall(Ball& ball, double time);
    void end(Outcome outcome, double time);
    void noteProgress(Ball& ball) const;
    double paddleSpeed() const;
    Vec2 servingPosition() const;
    double tickTime() const { return double(m_tick) / ticksPerSecond; }
    Event& report(EventType type, const Ball& ball, double time);

    // How things move and meet, in BreakoutMotion.cpp.
    void movePaddle(double move);
    void moveBall(Ball& ball);
    std::optional<Contact> firstContact(const Sweep& sweep, bool withPaddle) const;
    void bounce(Ball& ball, const Contact& contact, double time, std::optional<Vec2> wayOut = {});
    Vec2 leavePaddle(Ball& ball, Vec2 normal);
    const BounceRule& ruleAt(const Contact& contact) const;

    Settings m_settings;
    BrickWall m_bricks;
    Paddle m_paddle;
    std::vector<Ball> m_balls;
    BoundedList<Event, maxEventsPerTick> m_events;
    Random m_random;
    int64_t m_tick = 0;
    int64_t m_score = 0;
    int m_lives;
    int m_retunings = 0;
    double m_gainedSpeed = 0; ///< What `ball.acceleration` has added during this life.
    double m_endTime = 0;
    Outcome m_outcome = Outcome::Running;
};

} // namespace carom
