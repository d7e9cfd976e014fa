#pragma once

#include "core/game/Game.h"
#include "core/game/helix/Tower.h"

namespace carom {

/// One game of a Helix level: a ball bounces in place while the player turns a tower under it.
///
/// Positions are those of the tower unrolled at `helix.radius`: x is the arc from the left edge of
/// column 0 of a floor that has not spun, from 0 up to `circumference()`, and y is the height.
/// `Input::target` is the wanted `turn()`.
class Helix final : public Game {
public:
    static constexpr bool wrapsRound = true;
    /// A ball with less room than this takes rests for what is left of the tick.
    static constexpr int maxContactsPerTick = 64;
    /// The nth floor of one fall scores n times this.
    static constexpr int floorScore = 10;

    Helix(const Pack& pack, const Level& level, uint64_t seed);

    std::unique_ptr<Game> clone() const override { return std::make_unique<Helix>(*this); }
    void step(const Input& input) override;
    /// The ball has no speed along x.
    void placeBall(const BallStart& start) override;
    void retune(const Pack& pack, const Level& level) override;
    Box bounds() const override;
    bool insideBrick(Vec2 centre) const override;
    std::vector<Reading> readings() const override { return {{"turn", m_turn}}; }
    uint64_t hash() const override;
    bool sameStateAs(const Game& other) const override { return equals(*this, other); }
    bool operator==(const Helix&) const = default;

    const Tower& tower() const { return m_tower; }
    double circumference() const { return m_tower.circumference(); }
    /// The ball's place round the tower in degrees, rising with x. It is not wrapped, and jumps
    /// only when a life is lost.
    double turn() const { return m_turn; }
    /// How far a spinning floor has moved along x, not wrapped.
    double floorShift(int row) const { return m_tower.arcOf(m_tower.spun(row, m_tick)); }
    /// The lowest that the ball's centre has been in this life.
    double lowestY() const { return m_lowestY; }
    /// A lost life takes it back to the floor on which the next one starts.
    int floorsPassed() const { return m_floorsPassed; }
    /// The floor on which the ball can land next; under the last, the number of floors.
    int floorBelow() const { return m_tower.floorBelow(ball().position.y); }
    /// Floors passed in this fall.
    int streak() const { return m_streak; }
    /// Whether the ball will break through the next platform.
    bool smashing() const
    {
        return m_settings.helix.smashAfter > 0 && m_streak >= m_settings.helix.smashAfter;
    }

private:
    const Ball& ball() const { return m_balls.front(); }
    Ball& ball() { return m_balls.front(); }
    std::span<const Tile> tilesOf(int row) const { return m_tower.floorOf(m_bricks.tiles(), row); }
    const BrickKind& kindAt(Cell cell) const
    {
        return m_bricks.kind(tilesOf(cell.row)[cell.column]);
    }
    double placeOn(int row) const { return m_turn - m_tower.spun(row, m_tick); }

    // How the tower and the ball move, in HelixMotion.cpp.
    void turnTower(double degrees);
    void holdSpinningFloors();
    void moveBall(double start);
    /// Each moves the ball for up to `seconds` from `time`, and returns the seconds that it took.
    double rise(double time, double seconds);
    double fall(double time, double seconds);
    void setHeight(double y, double speed);
    void setTurn(double degrees);
    /// The platform of that floor that is nearest to the ball's middle, if any lies in its way.
    std::optional<Cell> platformInTheWay(int row) const;

    // The rules, in Helix.cpp.
    /// The ball has come down to the floor's top. Returns what stops it, if anything does.
    std::optional<Cell> arriveAt(int row, double time);
    void pass(int row, double time);
    /// Says whether the ball moves on in this tick.
    bool touch(Cell cell, Vec2 normal, double time);
    void breakPlatform(Cell cell, double time);
    void loseLife(std::optional<Cell> hazard, double time);
    void restart();
    /// The y from which a life starts over that floor.
    double startHeight(int row) const;
    void dropOver(int row, double turn);
    Event ballEvent(EventType type, double time, std::optional<Cell> platform = {}) const;
    Event platformEvent(EventType type, Cell cell, double time) const;

    Tower m_tower;
    double m_turn = 0;
    double m_lowestY = 0;
    int m_floorsPassed = 0;
    int m_floorsScored = 0; ///< Passing one again after a lost life scores nothing.
    int m_streak = 0;
    std::optional<Cell> m_lastSafe; ///< Where the ball last landed.
};

} // namespace carom
