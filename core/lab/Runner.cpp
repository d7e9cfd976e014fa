#include "core/lab/Runner.h"

#include "core/game/GameList.h"

#include <atomic>
#include <future>
#include <thread>

namespace carom {
namespace {

GameRecord playGame(const Trial& trial, uint64_t seed, Traces* traces, const StopToken& stop)
{
    const auto game = makeGame(trial.pack, trial.level(), seed);
    const auto player = trial.player.make(game->settings().mode, seed);
    Traces::Follower follower(*game, traces);
    // A second at a time, so that even a slow level stops soon.
    for (double until = 0;
         until < trial.seconds && game->outcome() == Outcome::Running && !stop.stop_requested();) {
        until = std::min(until + 1, trial.seconds);
        playOut(*game, *player, until, [&] { follower.afterTick(); });
    }
    follower.finish();
    const bool won = game->outcome() == Outcome::Won;
    return {seed,
            game->outcome(),
            game->time(),
            won ? game->time() - follower.timeOfLastThree() : 0,
            follower.livesLost(),
            game->score()};
}

} // namespace

Results Results::traced(const Trial& trial)
{
    return {{}, Traces(*makeGame(trial.pack, trial.level(), 0))};
}

bool Results::extend(const Trial& trial, int count, const Effort& effort)
{
    const int first = int(games.size());
    if (count <= first)
        return true;
    const int cores = int(std::max(std::thread::hardware_concurrency(), 1U));
    const int jobs = std::min(effort.jobs > 0 ? effort.jobs : cores, count - first);
    games.resize(count);
    std::vector<std::optional<Traces>> shares(jobs);
    std::atomic<int> next = first;
    std::atomic<int> untold = 0;
    const auto work = [&](int job) {
        // Made by its own thread, so that no two share a cache line.
        std::optional<Traces> share = traces ? traced(trial).traces : std::nullopt;
        for (int game = next++; game < count && !effort.stop.stop_requested(); game = next++) {
            games[game] = playGame(trial, trial.seed + uint64_t(game), share ? &*share : nullptr,
                                   effort.stop);
            ++untold;
            if (job == 0 && effort.progress)
                effort.progress(untold.exchange(0));
        }
        shares[job] = std::move(share);
    };
    {
        std::vector<std::future<void>> helpers;
        for (int job = 1; job < jobs; ++job)
            helpers.push_back(std::async(std::launch::async, work, job));
        work(0);
        for (auto& helper : helpers)
            helper.get();
    }
    if (effort.stop.stop_requested()) {
        games.resize(first);
        return false;
    }
    for (const auto& share : shares) {
        if (share)
            traces->add(*share);
    }
    if (effort.progress)
        effort.progress(untold);
    return true;
}

std::optional<Summary> playtest(const Trial& trial, const Effort& effort)
{
    Results results;
    return results.extend(trial, trial.games, effort) ? std::optional(results.summary())
                                                      : std::nullopt;
}

} // namespace carom
