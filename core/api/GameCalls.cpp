#include "core/api/Handles.h"
#include "core/base/Text.h"
#include "core/game/FrameClock.h"
#include "core/scene/Looks.h"

#include <cmath>

namespace carom {
namespace {

static_assert(CAROM_TICKS_PER_SECOND == ticksPerSecond &&
              CAROM_OUTCOME_LOST == int(Outcome::Lost) && CAROM_MODE_HELIX == int(GameMode::Helix));

CaromState stateOf(const Session& session)
{
    const Game& game = session.game();
    const Status status = statusOf(game);
    return {.tick = game.tick(),
            .score = game.score(),
            .diverged_at = session.divergedAt(),
            .time = game.time(),
            .seconds_left = secondsLeft(game).value_or(-1),
            .steering = status.steering,
            .mode = int32_t(game.settings().mode),
            .outcome = int32_t(game.outcome()),
            .lives = game.lives(),
            .full_lives = game.settings().rules.lives,
            .bricks_left = game.bricks().breakableLeft(),
            .serving = status.serving ? 1 : 0,
            .floors = status.floors,
            .floors_passed = status.floorsPassed};
}

const Setting* settingNamed(const char* key)
{
    if (!key)
        return refuseNull("key");
    const Setting* row = findSetting(key);
    return row ? row : refuse("there is no setting \"" + excerpt(key) + '"');
}

bool checkLive(const Session& session)
{
    const bool over = session.game().outcome() != Outcome::Running;
    if (session.replaying() || over)
        refuse(over ? "the game is over" : "the game follows a replay");
    return !session.replaying() && !over;
}

} // namespace

bool checkStart(const Pack& pack, int32_t level, int32_t difficulty)
{
    return checkRange("level", level, 1, pack.levels.size()) &&
           checkRange("difficulty", difficulty, 0, CAROM_DIFFICULTY_HARD);
}

} // namespace carom

using namespace carom;

CaromGame* carom_game_new(const CaromPack* pack, int32_t level, uint64_t seed)
{
    return carom_game_new_with_difficulty(pack, level, seed, CAROM_DIFFICULTY_NORMAL);
}

CaromGame* carom_game_new_with_difficulty(const CaromPack* pack, int32_t level, uint64_t seed,
                                          int32_t difficulty)
{
    return withHandle<CaromGame*>(pack, [&](const CaromPack& own) -> CaromGame* {
        const Pack& whole = own.facts->pack();
        if (!checkStart(whole, level, difficulty))
            return Failed{};
        return new CaromGame{
            Session(startOf(whole, whole.levels[level - 1], seed, Difficulty(difficulty)))};
    });
}

void carom_game_free(CaromGame* game)
{
    delete game;
}

// Written out, so that a tick pays for no call but this one.
void carom_game_step(CaromGame* game, double target, int32_t launch)
{
    // A replay could not hold a target that is further off.
    constexpr double furthest = 1e15;
    if (!game) {
        refuseNull(CaromGame::noun);
        return;
    }
    const double held = target < -furthest ? -furthest : target > furthest ? furthest : target;
    Input& input = game->input;
    input.launch = launch != 0;
    if (std::isnan(held))
        input.target.reset();
    else
        input.target = held;
    try {
        game->session.step(input);
    } catch (const std::exception& error) {
        refuse(error.what());
    }
}

double carom_game_steer(CaromGame* game, double direction)
{
    return withHandle<double>(game, [&](CaromGame& own) {
        return own.stick.target(own.session.game(), direction)
            .value_or(std::numeric_limits<double>::quiet_NaN());
    });
}

int32_t carom_game_outcome(const CaromGame* game)
{
    return game ? int32_t(game->session.game().outcome()) : refuseNull(CaromGame::noun);
}

int64_t carom_game_score(const CaromGame* game)
{
    return withHandle<int64_t>(game,
                               [](const CaromGame& own) { return own.session.game().score(); });
}

uint64_t carom_game_hash(const CaromGame* game)
{
    return withHandle<uint64_t>(game,
                                [](const CaromGame& own) { return own.session.game().hash(); });
}

int32_t carom_game_state(const CaromGame* game, CaromState* state, size_t size)
{
    return withHandle<int32_t>(
        game, [&](const CaromGame& own) { return give(stateOf(own.session), state, size); });
}

const CaromEffect* carom_game_effects(CaromGame* game, int32_t* count, size_t size)
{
    return withHandle<const CaromEffect*>(game, [&](CaromGame& own) {
        const Game& played = own.session.game();
        own.effects.items.clear();
        for (const auto& [powerUp, seconds] : statusOf(played).effects)
            own.effects.items.push_back(
                {seconds, powerUp, colorOf(played.powerUps()[powerUp - 1])});
        return own.effects.lend(count, size);
    });
}

const char* carom_game_saying(const CaromGame* game)
{
    return withHandle<const char*>(game, [](const CaromGame& own) {
        const Game& played = own.session.game();
        // It is the whole of an action's text, and so has its end.
        const std::string_view said = played.triggers().saying(played.tick());
        return said.empty() ? "" : said.data();
    });
}

CaromPack* carom_game_pack(const CaromGame* game)
{
    return withHandle<CaromPack*>(game, [](const CaromGame& own) {
        return new CaromPack{std::make_shared<const PackFacts>(LoadedPack{own.session.pack()})};
    });
}

double carom_game_get(const CaromGame* game, const char* key)
{
    return withHandle<double>(game, [&](const CaromGame& own) -> double {
        const Setting* row = settingNamed(key);
        return row ? row->get(own.session.game().settings()) : Failed{};
    });
}

int32_t carom_game_set(CaromGame* game, const char* key, double value)
{
    return withHandle<int32_t>(game, [&](CaromGame& own) -> int32_t {
        const Setting* row = settingNamed(key);
        if (!row || !checkLive(own.session))
            return Failed{};
        if (!row->live)
            return refuse(row->key + " cannot change during a game");
        if (const auto checked = row->checked(value); !checked)
            return refuse(row->key + ": " + checked.error().english());
        own.session.set(*row, value);
        return 0;
    });
}

int32_t carom_game_grant(CaromGame* game, int32_t power_up)
{
    return withHandle<int32_t>(game, [&](CaromGame& own) -> int32_t {
        if (!checkRange("power-up", power_up, 1, own.session.game().powerUps().size()) ||
            !checkLive(own.session))
            return Failed{};
        own.session.change({.grant = Tile(power_up)});
        return 0;
    });
}

int32_t carom_game_set_player(CaromGame* game, const char* name)
{
    return withHandle<int32_t>(game, [&](CaromGame& own) -> int32_t {
        if (name && std::ranges::count(playerNames(), name) == 0)
            return refuse("there is no player \"" + excerpt(name) + '"');
        own.session.setPlayer(name ? name : "");
        return 0;
    });
}

CaromGame* carom_game_clone(const CaromGame* game)
{
    return withHandle<CaromGame*>(game, [](const CaromGame& own) {
        return new CaromGame{own.session, own.stick};
    });
}

int32_t carom_game_restore(CaromGame* game, const CaromGame* from)
{
    return withHandle<int32_t>(game, [&](CaromGame& own) -> int32_t {
        if (!from)
            return refuseNull("game to restore from");
        own.session = Session(from->session);
        own.stick = from->stick;
        own.drawnWith.reset();
        return 0;
    });
}

int32_t carom_clock_ticks(double* share, double seconds)
{
    if (!share)
        return refuseNull("share");
    FrameClock clock(*share > 0 && *share < 1 ? *share : 0);
    const int ticks = clock.ticksFor(seconds);
    *share = clock.share();
    return ticks;
}
