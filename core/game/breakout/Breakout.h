#pragma once

#include "core/game/Game.h"
#include "core/game/breakout/BallRules.h"
#include "core/game/breakout/Coasting.h"
#include "core/game/breakout/Damage.h"
#include "core/game/breakout/Drops.h"
#include "core/game/breakout/EffectRules.h"
#include "core/game/breakout/Effects.h"
#include "core/game/breakout/MissileGun.h"
#include "core/game/breakout/ObjectField.h"
#include "core/game/breakout/Paddle.h"
#include "core/game/breakout/PaddleDrive.h"

namespace carom {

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
    void step(const Input& input) override { play(input, 0); }
    void advance(Glide& hand, int64_t until) override { m_coasting.advance(*this, hand, until); }
    void placeBall(const BallStart& start) override;
    void retune(const Pack& pack, const Level& level) override;
    /// As if the paddle had caught it.
    void grant(Tile tile) override;
    /// Does at once what catching it does, with no `Catch`. Its events join those of the last step.
    void apply(Tile tile);
    void skipAhead(int ticks) override;
    Box bounds() const override { return {{}, fieldSize()}; }
    bool insideBrick(Vec2 centre) const override
    {
        return m_bricks.overlaps(centre, m_settings.ball.radius) ||
               m_groups.overlaps(m_bricks, centre, m_settings.ball.radius, tickTime());
    }
    std::vector<Reading> readings() const override
    {
        return {{"paddleX", m_paddle.centre.x}, {"paddleY", m_paddle.centre.y}};
    }
    uint64_t hash() const override;
    bool sameStateAs(const Game& other) const override { return equals(*this, other); }
    bool operator==(const Breakout&) const = default;

    /// Lets a copy show where the ball would go if nothing caught it.
    void removePaddle() { m_settings.paddle.enabled = false; }

    const Paddle& paddle() const { return m_paddle; }
    /// Whether there is one, and it has not vanished as a ghost.
    bool paddleIsSolid() const { return m_settings.paddle.enabled && !m_drive.vanished(); }
    const PaddleTrack& track() const { return m_track; }
    /// The one with that `Ball::id`, or null.
    const Ball* findBall(int id) const;
    /// In the level's order.
    std::span<const ObjectState> objects() const { return m_objects.states(); }
    const FieldObject& objectInfo(int index) const { return m_objects.info(index); }
    const ObjectField& objectField() const { return m_objects; }
    /// That of a `Ball::zone`.
    Vec2 gravityIn(int zone) const
    {
        return zone < 0 ? Vec2(m_settings.gravity.x, m_settings.gravity.y)
                        : objectInfo(zone).gravity;
    }
    /// A zone lets go so much further out than it takes hold, so that its edge does not flicker.
    double zoneGrip() const { return m_settings.ball.radius / 4; }
    std::span<const FallingDrop> drops() const { return m_drops.falling(); }
    std::span<const Missile> missiles() const { return m_gun.missiles(); }
    double missileRadius() const { return 0.1 * scaleOfField(fieldSize()); }
    double missileSpeed() const { return 1.25 * m_settings.field.height; }
    std::span<const ActiveEffect> activeEffects() const { return m_effects.active(); }
    std::span<const PowerUp> powerUps() const override { return m_effects.palette(); }
    const PowerUp& powerUp(Tile tile) const { return m_effects.powerUp(tile); }
    /// The first version of the rules took a floater's `needed` and `drop` for unknown keys.
    bool knowsFloatersKeys() const { return rulesVersion() >= 2; }
    /// Floaters that have to be broken before clearing the bricks wins.
    int neededFloatersLeft() const { return knowsFloatersKeys() ? m_objects.neededLeft() : 0; }
    /// With which a ball leaves the paddle now.
    double servingSpeed() const { return m_ballRules.paddleSpeed(*this); }
    bool has(Effect effect) const { return m_effects.has(effect); }

private:
    // The parts of the rules. Each has its own state to itself, and shares what stands here.
    friend class BallMotion;
    friend class BallRules;
    friend class Coasting;
    friend class Contacts;
    friend class Course;
    friend class Damage;
    friend class EffectRules;
    friend class FloaterMotion;
    friend class Gates;
    friend class GroupContacts;
    friend class MissileGun;
    friend class PaddleDrive;
    friend class Pushing;
    friend class Stalls;

    /// One tick. `clear` is as for `BallMotion::moveAll`.
    void play(const Input& input, uint64_t clear);
    void loseLife();
    void awaitBlasts();
    void followSettings(const Settings& before) override;
    // What triggers do, in TriggerActions.cpp.
    void perform(ActionType action, const TriggerSubject& subject) override;
    void performOnGroup(ActionType action, int group);
    void performOnObject(ActionType action, int object);

    bool overVoid() const { return m_settings.field.floor == Floor::Void && !has(Effect::Floor); }
    Vec2 fieldSize() const { return {m_settings.field.width, m_settings.field.height}; }
    bool isPowerUp(Tile tile) const { return tile != noTile && tile <= powerUps().size(); }

    PaddleTrack m_track;
    Paddle m_paddle;
    ObjectField m_objects;
    Drops m_drops;
    Effects m_effects;

    BallRules m_ballRules;
    PaddleDrive m_drive;
    Damage m_damage;
    MissileGun m_gun;
    EffectRules m_effectRules;
    Coasting m_coasting;
    bool m_awaitsBlasts = false; ///< The last ball is gone, but lit fuses may still win.
};

} // namespace carom
