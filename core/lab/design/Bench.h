#pragma once

#include "core/lab/Runner.h"
#include "core/level/Difficulty.h"

namespace carom {

/// How a search is to play: all of a trial but its pack. More `games` make it slower and surer.
struct SearchOptions {
    Trial trial;
    Difficulty difficulty = Difficulty::Normal;
    Effort effort;
};

/// Plays what a search tries, each time on seeds that nothing has been played on yet.
class Bench {
public:
    /// Those with different `lane`s have different seeds.
    Bench(const SearchOptions& options, uint64_t lane)
        : m_options(options), m_seed(options.trial.seed + ((lane + 1) << 40U))
    {
    }

    /// `games` is for a trial of 1,000, and scales with it. With no games if it was stopped.
    std::vector<GameRecord> records(const Pack& alone, int games);
    Summary play(const Pack& alone, int games) { return Summary::of(records(alone, games)); }
    const std::stop_token& stop() const { return m_options.effort.stop; }
    bool stopped() const { return stop().stop_requested(); }

    /// From now on games start with these lives in turn, as in runs that have come so far.
    void carry(std::vector<int> lives) { m_carried = std::move(lives); }
    /// What the winners of the last games go on with.
    const std::vector<int>& survivors() const { return m_survivors; }

private:
    const SearchOptions& m_options;
    uint64_t m_seed;
    std::vector<int> m_carried;
    std::vector<int> m_survivors;
};

} // namespace carom
