#pragma once

#include "core/players/Player.h"

#include <array>

namespace carom {

/// How a player has steered in some games of one mode: numbers that tell skills apart, taken from
/// every return of the ball. They go by what is on the screen, and so hold for any kind of input.
class Habits {
public:
    /// Plays a game that has not begun, for so many seconds at most.
    void watch(Game& game, Player& player, double seconds);

    int returns() const { return int(m_means[Misses].count); }
    /// Always as many, and in one order.
    std::vector<double> measures() const;

private:
    static constexpr size_t leads = 5;
    static constexpr size_t delays = 6;
    enum Measure : size_t {
        Wins,
        Misses,
        TopSpeed,
        Moving,
        Travel,
        Reversals,
        SteepError,
        FlatError,
        NearMisses,
        MissedBy,
        Progress,
        WayLeft,                    ///< At each lead before the return.
        Answered = WayLeft + leads, ///< Within each delay after a surprise.
        MeasureCount = Answered + delays
    };
    struct Mean {
        double sum = 0;
        double count = 0;

        void add(double value)
        {
            sum += value;
            ++count;
        }
    };

    void takeReturn(const Game& game, const Event& event, std::span<const double> track,
                    double span, Vec2 came);
    void takeTrack(std::span<const double> track, std::span<const size_t> surprises);

    std::array<Mean, MeasureCount> m_means{};
};

} // namespace carom
