#pragma once

#include "core/game/Game.h"
#include "core/lab/Statistics.h"

#include <array>

namespace carom {

enum class HeatKind { Travel, FallTime, LeftLast, LivesLost };

/// Values over a rectangle of the field, row by row from the top.
struct HeatMap {
    Box area;
    int columns = 0;
    int rows = 0;
    std::vector<std::optional<double>> values; ///< Nothing where there is nothing to show.
    Interval range;

    /// A cell of a group, which lies on no fixed grid.
    struct Brick {
        int index; ///< In the wall.
        double value;
    };
    std::vector<Brick> ofGroups;
    std::vector<int> unsure; ///< The indexes, in rising order, of values that may be chance.

    Box boxOf(int index) const;
    /// From 0 to 1.
    double shareOf(double value) const;
};

/// Where and when things happened, summed over games of one level. The sums are whole numbers, so
/// the order in which games are added does not matter.
class Traces {
public:
    /// Without samples there is no `HeatKind::Travel` and no `leftOverTime`.
    enum class Detail { EventsOnly, WithSamples };

    /// What is counted for each cell.
    enum class Tally {
        Hits, ///< By balls and missiles, on a brick that can break.
        Heals,
        Growths,
        Breaks,
        Kills,         ///< Lives that a deadly brick has taken.
        QuickReturns,  ///< Lives lost to a ball that it had sent down a moment before.
        LeftAtTimeOut, ///< In a tower: the floor that was not passed.
    };

    /// Follows one game into the sums.
    class Follower {
    public:
        /// Without `traces` it only counts what is left.
        Follower(const Game& game, Traces* traces);

        /// For every tick that has events, and at `nextSample`.
        void afterTick()
        {
            if (!m_game.events().empty())
                takeEvents();
            if (m_sampling && m_game.tick() % ticksPerSample == 0)
                sample();
        }
        /// Without samples it is a few seconds on, so that even a slow level can be stopped soon.
        int64_t nextSample() const
        {
            return m_sampling ? (m_game.tick() / ticksPerSample + 1) * ticksPerSample
                              : m_game.tick() + int64_t{5} * ticksPerSecond;
        }
        void finish();

        int livesLost() const { return m_lostTo[0] + m_lostTo[1] + m_lostTo[2]; }
        const Losses<int>& lostTo() const { return m_lostTo; }
        int nudges() const { return m_nudges; }
        /// When last no more than three bricks, or floors, came to be left.
        double timeOfLastThree() const { return m_lastThree; }
        double timeOfLastProgress() const { return m_lastProgress; }

    private:
        void takeEvents();
        void loseLife(double time);
        int cellOf(const Event& event) const;
        void count(Tally tally, int index);
        void countLeft();
        void sample();
        void fell(int index);
        int left() const;

        const Game& m_game;
        Traces* m_traces;
        bool m_byFloors;
        int m_floorsPassed = 0;
        bool m_sampling;
        Losses<int> m_lostTo{};
        int m_nudges = 0;
        double m_lastThree = 0;
        bool m_fewLeft = false;
        int m_leastLeft = 0;
        double m_lastProgress = 0;
        std::vector<int> m_fallen; ///< Cells, in order.
        std::vector<int> m_grown;
        Event m_lastLoss;        ///< Of a ball, or the catch of a drop that takes a life.
        int m_lastBrick = -1;    ///< That the last bounce was on,
        double m_lastBounce = 0; ///< and when.
    };

    /// `level` is a game that has not begun.
    explicit Traces(const Game& level, Detail detail = Detail::WithSamples);
    Detail detail() const { return m_detail; }

    void add(const Traces& other);

    HeatMap heatMap(HeatKind kind) const;
    /// Summed over the games: the layout's cells row by row, and then each group's.
    std::vector<int64_t> byCell(Tally tally) const;
    /// The mean number of bricks, or floors, left at each whole second. A game that is over stays
    /// as it ended.
    std::vector<double> leftOverTime() const;

    bool operator==(const Traces& other) const
    {
        return m_sums == other.m_sums && m_games == other.m_games;
    }

private:
    static constexpr int ticksPerSample = 20;
    /// Each is as long as it has to be. `Unfinished` counts games that ended with bricks left and,
    /// after them, those that timed out. For these, what is left is kept as its difference from the
    /// start, so that a game costs as much as it broke and not as much as the level has.
    enum Sum { Travel, Lost, FallTicks, LeftLast, LeftAt, EndedWith, Unfinished, Tallies };
    static constexpr size_t sumCount = Tallies + size_t(Tally::LeftAtTimeOut) + 1;

    std::vector<int64_t>& sumsOf(Tally tally) { return m_sums[Tallies + size_t(tally)]; }
    /// One for each cell, with `ofStart` added where the level starts with a brick to break.
    std::vector<int64_t> wholeGrid(size_t sum, int64_t ofStart = 0) const;
    int64_t sumAt(Sum sum, size_t index) const
    {
        return index < m_sums[sum].size() ? m_sums[sum][index] : 0;
    }

    int spotOf(Vec2 point) const;

    Lattice m_lattice;
    Box m_area;
    Cell m_spots; ///< How many columns and rows `m_area` is counted in.
    int64_t m_games = 0;
    Detail m_detail;
    std::vector<bool> m_toBreak; ///< By cell, at the start.
    std::array<std::vector<int64_t>, sumCount> m_sums;
};

} // namespace carom
