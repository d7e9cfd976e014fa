#pragma once

#include "core/game/Game.h"
#include "core/game/breakout/Drops.h"
#include "core/game/breakout/Effects.h"
#include "core/game/breakout/ObjectField.h"
#include "core/game/breakout/Paddle.h"

namespace carom {

struct Missile {
    Vec2 position{};
    Vec2 velocity{};
};

/// One game of a Breakout level.
class Breakout final : public Game {
public:
    static constexpr bool wrapsRound = false;
    /// Enough for the top speed in a shaft a tenth of a unit wider than the ball. A ball that
    /// needs more rests for what is left of the tick.
    static constexpr int maxContactsPerTick = 256;
    static constexpr size_t maxBalls = 64;
    static constexpr size_t maxMissiles = 128;

    Breakout(const Pack& pack, const Level& level, uint64_t seed);

    std::unique_ptr<Game> clone() const override { return std::make_unique<Breakout>(*this); }
    void step(const Input& input) override;
    void placeBall(const BallStart& start) override;
    void retune(const Pack& pack, const Level& level) override;
    /// As if the paddle had caught it.
    void grant(Tile tile) override;
    Box bounds() const override { return {{}, fieldSize()}; }
    bool insideBrick(Vec2 centre) const override
    {
        return m_bricks.overlaps(centre, m_settings.ball.radius);
    }
    std::vector<Reading> readings() const override
    {
        return {{"paddleX", m_paddle.centre.x}, {"paddleY", m_paddle.centre.y}};
    }
    uint64_t hash() const override;

    /// Lets a copy show where the ball would go if nothing caught it.
    void removePaddle() { m_settings.paddle.enabled = false; }

    const Paddle& paddle() const { return m_paddle; }
    /// Whether there is one, and it has not vanished as a ghost.
    bool paddleIsSolid() const { return m_settings.paddle.enabled && !m_vanished; }
    const PaddleTrack& track() const { return m_track; }
    /// The one with that `Ball::id`, or null.
    const Ball* findBall(int id) const;
    /// In the level's order.
    std::span<const ObjectState> objects() const { return m_objects.states(); }
    const FieldObject& objectInfo(int index) const { return m_objects.info(index); }
    std::span<const FallingDrop> drops() const { return m_drops.falling(); }
    std::span<const Missile> missiles() const { return m_missiles; }
    double missileRadius() const { return 0.1 * scaleOfField(fieldSize()); }
    std::span<const ActiveEffect> activeEffects() const { return m_effects.active(); }
    std::span<const PowerUp> powerUps() const override { return m_effects.palette(); }
    const PowerUp& powerUp(Tile tile) const { return m_effects.powerUp(tile); }
    bool has(Effect effect) const { return m_effects.has(effect); }

private:
    struct Contact {
        Impact impact;
        Surface surface;
        int index = 0; ///< Of the cell or object.
    };

    struct BrokenBrick {
        int index;
        Tile tile;
        bool ignited = false; ///< An explosive ball broke it.
    };

    struct Fuse {
        BrokenBrick brick;
        double endsAt;
    };

    // The rules, in Breakout.cpp.
    void serve();
    void launch(Ball& ball);
    void accelerateBalls();
    void nudge(Ball& ball);
    void loseLife();
    void noteProgress(Ball& ball) const;
    double paddleSpeed() const;
    Vec2 heldPosition(double offset) const;
    bool overVoid() const { return m_settings.field.floor == Floor::Void && !has(Effect::Floor); }
    Vec2 fieldSize() const { return {m_settings.field.width, m_settings.field.height}; }
    using Game::report;
    void report(Event event, const Contact& contact);

    // How balls move and bounce, in BreakoutMotion.cpp.
    void moveBalls(bool launching);
    bool fliesFreely(Ball& ball) const;
    bool moveBall(Ball& ball);
    std::optional<Contact> firstContact(const Sweep& sweep, bool withPaddle) const;
    bool takesBall(const Contact& contact) const;
    void bounce(Ball& ball, const Contact& contact, double time, std::optional<Vec2> wayOut = {});
    Vec2 leavePaddle(Ball& ball, Vec2 normal);
    const BounceRule& ruleAt(const Contact& contact) const;

    // How the paddle and floaters move and push, in BreakoutPushing.cpp.
    void steerPaddle(const Input& input);
    void hauntPaddle(bool resting);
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
    bool pierces(int index) const;
    void breakBrick(int index, double time, bool ignited = false);
    void finishChain(double time);
    double blastDelayOf(const BrokenBrick& broken) const;
    void blast(const BrokenBrick& broken, double time);
    void burnFuses();
    void spreadBombs();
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
    void startEffect(Tile tile);
    void takeAtRandom(Vec2 position);
    void playJoker(int times);
    void stack(const PowerUp& factor);
    void growPaddle(double amount, double limit);
    Tile showerDrop();
    template <typename IsOver>
    void endEffects(IsOver isOver, double time);
    void ageEffects();
    void endAllEffects(double time);
    void followEffects(double speedBefore);
    Ball& addBall(Ball ball);
    void splitBalls(int into);
    void fireMissile();
    void moveMissiles();
    bool moveMissile(Missile& missile);

    PaddleTrack m_track;
    Paddle m_paddle;
    ObjectField m_objects;
    Drops m_drops;
    Effects m_effects;
    BoundedList<Missile> m_missiles;
    std::vector<Tile> m_granted;
    BoundedList<BrokenBrick> m_broken; ///< Those of the chain that is under way.
    BoundedList<Fuse> m_fuses;         ///< Broken bricks that are yet to explode.
    double m_extraWidth = 0;           ///< What paddle growth has added during this life.
    int64_t m_restTicks = 0;           ///< Of a ghost paddle.
    bool m_vanished = false;
    bool m_dark = false;      ///< As the bricks' version last told.
    double m_gainedSpeed = 0; ///< What `ball.acceleration` has added during this life.
    double m_reload = 0;      ///< The share of the wait for the next missile that is left.
    bool m_resizing = false;  ///< The paddle may not have the width that its effects ask for.
};

} // namespace carom
