#include "core/lab/Playing.h"

#include "core/lab/Crew.h"

#include <atomic>
#include <thread>

namespace carom {

GameRecord playGame(Game& game, const Contestant& contestant, uint64_t seed, double seconds,
                    Traces* traces, const StopToken& stop)
{
    return playGame(game, *contestant.make(game.settings().mode, seed), seed, seconds, traces,
                    stop);
}

GameRecord playGame(Game& game, Player& player, uint64_t seed, double seconds, Traces* traces,
                    const StopToken& stop)
{
    Traces::Follower follower(game, traces);
    // The first tick at which `hasTimeLeft` says no.
    const double limit = std::min(seconds, 1e15) * ticksPerSecond - 1e-6;
    const int64_t end = int64_t(limit) + (double(int64_t(limit)) < limit ? 1 : 0);
    while (game.tick() < end && game.outcome() == Outcome::Running && !stop.stop_requested()) {
        player.playOn(game, std::min(follower.nextSample(), end));
        follower.afterTick();
    }
    follower.finish();
    const bool won = game.outcome() == Outcome::Won;
    return {seed,
            game.outcome(),
            game.time(),
            won ? game.time() - follower.timeOfLastThree() : 0,
            follower.livesLost(),
            game.score(),
            follower.lostTo(),
            follower.nudges(),
            game.time() - follower.timeOfLastProgress(),
            game.triggers().decider()};
}

int jobsFor(int games, const Effort& effort)
{
    static const int cores = int(std::max(std::thread::hardware_concurrency(), 1U));
    return std::max(std::min(effort.jobs > 0 ? effort.jobs : cores, games), 1);
}

bool playEach(int first, int end, const Effort& effort, const std::function<void(int, int)>& play)
{
    std::atomic<int> next = first;
    std::atomic<int> untold = 0;
    workTogether(jobsFor(end - first, effort), [&](int job) {
        for (int game = next++; game < end && !effort.stop.stop_requested(); game = next++) {
            play(game, job);
            ++untold;
            if (job == 0 && effort.progress)
                effort.progress(untold.exchange(0));
        }
    });
    if (effort.stop.stop_requested())
        return false;
    if (effort.progress)
        effort.progress(untold);
    return true;
}

} // namespace carom
