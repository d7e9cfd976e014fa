#include "core/api/Handles.h"

using namespace carom;

CaromRun* carom_run_new(const CaromPack* pack, int32_t level, int32_t difficulty)
{
    return withHandle<CaromRun*>(pack, [&](const CaromPack& own) -> CaromRun* {
        if (!checkStart(own.facts->pack(), level, difficulty))
            return Failed{};
        const auto run = PackRun::start(own.facts->pack(), Difficulty(difficulty), level - 1);
        if (!run)
            return refuse("no level from " + std::to_string(level) + " on can be won");
        return new CaromRun{own.facts, *run};
    });
}

void carom_run_free(CaromRun* run)
{
    delete run;
}

int32_t carom_run_level(const CaromRun* run)
{
    return withHandle<int32_t>(run, [](const CaromRun& own) { return own.run.level() + 1; });
}

CaromGame* carom_run_game(const CaromRun* run, uint64_t seed)
{
    return withHandle<CaromGame*>(run, [&](const CaromRun& own) -> CaromGame* {
        if (own.run.standing().outcome != Outcome::Running)
            return refuse("the run is over");
        return new CaromGame{Session(startOf(own.facts->pack(), own.run, seed))};
    });
}

int32_t carom_run_finish(CaromRun* run, const CaromGame* game)
{
    return withHandle<int32_t>(run, [&](CaromRun& own) -> int32_t {
        if (!game)
            return refuseNull(CaromGame::noun);
        if (own.run.standing().outcome != Outcome::Running)
            return refuse("the run is over");
        if (game->session.game().outcome() == Outcome::Running)
            return refuse("the game is not over yet");
        own.run.finishLevel(Standing::of(game->session.game()));
        own.run.advance();
        return int32_t(own.run.standing().outcome);
    });
}
