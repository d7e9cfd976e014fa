#pragma once

#include "core/game/Event.h"
#include "core/level/Property.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace carom {

/// What takes a life: the void under the field, a deadly brick, or a drop.
enum class LossCause { Void, Deadly, Drop };
inline constexpr std::array lossCauseKeys{"void", "deadly", "drop"};
/// By `LossCause`.
template <typename Number>
using Losses = std::array<Number, lossCauseKeys.size()>;

/// How one game went.
struct GameRecord {
    uint64_t seed = 0;
    Outcome outcome = Outcome::Running; ///< Still so if it was given up.
    double seconds = 0;
    double lastThreeSeconds = 0; ///< Of a won game: since three bricks, or floors, were left.
    int livesLost = 0;
    int64_t score = 0;
    Losses<int> lostTo{};
    int nudges = 0;
    double idleSeconds =
        0; ///< At the end: since fewer bricks, or floors, were left than ever before.

    int decider = -1; ///< The trigger that ended it.

    bool operator==(const GameRecord&) const = default;
};

std::optional<double> medianOf(std::vector<double> values);

/// The 95% Wilson interval of a share.
Interval wilsonInterval(int hits, int tries);

struct Summary {
    int games = 0;
    int won = 0;
    int lost = 0;
    int timedOut = 0;
    double meanLivesLost = 0;
    /// Of the won games.
    std::optional<double> medianSeconds;
    std::optional<double> medianLastThree;
    Losses<double> meanLostTo{};

    static Summary of(std::span<const GameRecord> games);
    double winRate() const { return games > 0 ? double(won) / games : 0; }
    double timeOutRate() const { return games > 0 ? double(timedOut) / games : 0; }
    Interval interval() const { return wilsonInterval(won, games); }
};

/// By how much the win rate of `now` is above that of `before`, over the seeds that both have.
struct Change {
    double by = 0;
    bool clear = false; ///< More than chance would give one time in twenty.

    static Change between(std::span<const GameRecord> before, std::span<const GameRecord> now);
};

enum class Example { Typical, Longest, Lost };
/// The typical game is the median one of those with the most common outcome.
std::optional<GameRecord> exampleOf(std::span<const GameRecord> games, Example example);

/// Whether that level of a pack is clearly harder than both of its neighbours, or the last one far
/// harder than the one before. Only lost games count: too long is not too hard.
bool isSpike(std::span<const Summary> levels, size_t level);

} // namespace carom
