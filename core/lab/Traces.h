#pragma once

#include "core/game/Game.h"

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

    Box boxOf(int index) const;
    /// From 0 to 1.
    double shareOf(double value) const;
};

/// Where and when things happened, summed over games of one level. The sums are whole numbers, so
/// the order in which games are added does not matter.
class Traces {
public:
    /// Follows one game into the sums.
    class Follower {
    public:
        /// Without `traces` it only counts what is left.
        Follower(const Game& game, Traces* traces);

        void afterTick()
        {
            if (!m_game.events().empty())
                takeEvents();
            if (m_traces && m_game.tick() % ticksPerSample == 0)
                sample();
        }
        void finish();

        int livesLost() const { return m_livesLost; }
        /// When last no more than three bricks, or floors, came to be left.
        double timeOfLastThree() const { return m_lastThree; }

    private:
        void takeEvents();
        void sample();
        void fell(int index);
        int left() const;

        const Game& m_game;
        Traces* m_traces;
        bool m_byFloors;
        int m_floorsPassed = 0;
        int m_livesLost = 0;
        double m_lastThree = 0;
        bool m_fewLeft = false;
        std::vector<int> m_fallen; ///< Cells, in order.
        Vec2 m_lastLost{};
    };

    /// `level` is a game that has not begun.
    explicit Traces(const Game& level);

    void add(const Traces& other);

    HeatMap heatMap(HeatKind kind) const;
    /// The mean number of bricks, or floors, left at each whole second. A game that is over stays
    /// as it ended.
    std::vector<double> leftOverTime() const;

    bool operator==(const Traces& other) const
    {
        return m_sums == other.m_sums && m_games == other.m_games;
    }

private:
    static constexpr int ticksPerSample = 4;
    enum Sum { Travel, Lost, FallTicks, Falls, LeftLast, LeftAt, EndedWith, SumCount };

    int spotOf(Vec2 point) const;

    Lattice m_lattice;
    Box m_area;
    Cell m_spots; ///< How many columns and rows `m_area` is counted in.
    int64_t m_games = 0;
    std::array<std::vector<int64_t>, SumCount> m_sums;
};

} // namespace carom
