#pragma once

#include "core/game/Ball.h"
#include "core/game/BoundedList.h"
#include "core/game/EventLog.h"
#include "core/game/Input.h"
#include "core/game/breakout/BrickWall.h"
#include "core/game/breakout/Drops.h"
#include "core/game/breakout/Effects.h"
#include "core/game/breakout/ObjectField.h"
#include "core/game/breakout/Paddle.h"
#include "core/physics/Random.h"

namespace carom {

struct Missile {
    Vec2 position{};
    Vec2 velocity{};
};

/// One game of a Breakout level. Level, seed and inputs fix every bit of it. It is a value: to
/// look ahead or to rewind, copy it.
class Breakout {
public:
    /// Enough for the top speed in a shaft a tenth of a unit wider than the ball. A ball that
    /// needs more rests for what is left of the tick.
    static constexpr int maxContactsPerTick = 256;
    static constexpr size_t maxBalls = 64;
    static constexpr size_t maxMissiles = 128;

    Breakout(const Pack& pack, const Level& level, uint64_t seed);

    /// Advances one tick, without allocating. Does nothing once the game is over.
    void step(const Input& input);

    /// Puts one ball in flight in place of all, held between the walls and under its top speed.
    void placeBall(const BallStart& start);
    /// As if the paddle had caught it: it acts, and is reported, in the next step. A tile that is
    /// not in the palette is passed over.
    void grant(Tile tile);
    /// Starts from an earlier level's score and lives. Lives count only if both levels limit them.
    void carryOver(int64_t score, int lives);
    void reseed(uint64_t seed) { m_random = Random(seed); }
    /// Takes over the level's live settings; the others wait for a new game.
    void retune(const Pack& pack, const Level& level);
    void makeLivesUnlimited() { m_settings.rules.lives = m_lives = 0; }
    /// Lets a copy show where the ball would go if nothing caught it.
    void removePaddle() { m_settings.paddle.enabled = false; }

    const Settings& settings() const { return m_settings; }
    const BrickWall& bricks() const { return m_bricks; }
    const Paddle& paddle() const { return m_paddle; }
    const PaddleTrack& track() const { return m_track; }
    /// Oldest first, and never none.
    std::span<const Ball> balls() const { return m_balls; }
    /// The one with that `Ball::id`, or null.
    const Ball* findBall(int id) const;
    /// In the level's order.
    std::span<const ObjectState> objects() const { return m_objects.states(); }
    const FieldObject& objectInfo(int index) const { return m_objects.info(index); }
    std::span<const FallingDrop> drops() const { return m_drops.falling(); }
    Vec2 dropSize() const { return m_drops.size(); }
    std::span<const Missile> missiles() const { return m_missiles; }
    double missileRadius() const { return 0.1 * scaleOfField(fieldSize()); }
    std::span<const ActiveEffect> activeEffects() const { return m_effects.active(); }
    std::span<const PowerUp> powerUps() const { return m_effects.palette(); }
    const PowerUp& powerUp(Tile tile) const { return m_effects.powerUp(tile); }
    bool has(Effect effect) const { return m_effects.has(effect); }
    /// Those of the last step, in order of time.
    std::span<const Event> events() const { return m_events.all(); }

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
    struct Contact {
        Impact impact;
        Surface surface;
        int index = 0; ///< Of the cell or object.
    };

    struct BrokenBrick {
        int index;
        Tile tile;
    };

    // The rules, in Breakout.cpp.
    void moveBalls(bool launching);
    void serve();
    void launch(Ball& ball);
    void accelerateBalls();
    void nudgeIfStalled(Ball& ball);
    void loseLife();
    void end(Outcome outcome, double time);
    void noteProgress(Ball& ball) const;
    double paddleSpeed() const;
    Vec2 heldPosition(double offset) const;
    bool overVoid() const { return m_settings.field.floor == Floor::Void && !has(Effect::Floor); }
    bool running() const { return m_outcome == Outcome::Running; }
    Vec2 fieldSize() const { return {m_settings.field.width, m_settings.field.height}; }
    double tickTime() const { return double(m_tick) / ticksPerSecond; }
    void report(EventType type, const Ball& ball, double time);
    void report(Event event, const Contact& contact);

    // How balls move and bounce, in BreakoutMotion.cpp.
    bool moveBall(Ball& ball);
    std::optional<Contact> firstContact(const Sweep& sweep, bool withPaddle) const;
    bool takesBall(const Contact& contact) const;
    void bounce(Ball& ball, const Contact& contact, double time, std::optional<Vec2> wayOut = {});
    Vec2 leavePaddle(Ball& ball, Vec2 normal);
    const BounceRule& ruleAt(const Contact& contact) const;

    // How the paddle and floaters move and push, in BreakoutPushing.cpp.
    void movePaddle(double move);
    double pushAlongLine(double move);
    void resizePaddle();
    void carryPaddle(double x, double width);
    void moveObjects();
    void moveFloater(int index);
    bool anyBallWithin(double reach, Vec2 point) const;
    template <typename Place, typename Touch>
    void push(double way, Place place, Touch touch);

    // What hits do, in BreakoutDamage.cpp.
    void hitBrick(Ball& ball, int index, double time);
    void damageBrick(int index, double time);
    void breakBrick(int index, double time);
    void removeBrick(int index, double time);
    void growAround(const BrokenBrick& broken, double time);
    bool hasRoomToGrow(int index) const;
    void healBricks();
    void damageObject(int index, double time);
    Event brickEvent(EventType type, int index, Tile tile, double time) const;

    // Power-ups, in BreakoutPowerUps.cpp.
    void takeGrants();
    void moveDrops(double paddleFrom);
    void take(const FallingDrop& drop);
    void ageEffects(bool endAll, double time);
    void followEffects(double speedBefore);
    Ball& addBall(Ball ball);
    void splitBalls(int into);
    void fireMissile();
    void moveMissiles();
    bool moveMissile(Missile& missile);

    Settings m_settings;
    BrickWall m_bricks;
    PaddleTrack m_track;
    Paddle m_paddle;
    ObjectField m_objects;
    Drops m_drops;
    Effects m_effects;
    BoundedList<Ball> m_balls;
    BoundedList<Missile> m_missiles;
    std::vector<Tile> m_granted;
    BoundedList<BrokenBrick> m_broken; ///< Those of the chain that is under way.
    EventLog m_events;
    Random m_random;
    int64_t m_tick = 0;
    int64_t m_score = 0;
    int m_lives;
    int m_retunings = 0;
    double m_gainedSpeed = 0; ///< What `ball.acceleration` has added during this life.
    double m_reload = 0;      ///< The share of the wait for the next missile that is left.
    double m_endTime = 0;
    bool m_resizing = false; ///< The paddle may not have the width that its effects ask for.
    Outcome m_outcome = Outcome::Running;
};

} // namespace carom
