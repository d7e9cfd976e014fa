#include "core/lab/testers/TesterReport.h"

#include "core/game/GameList.h"
#include "core/lab/Playing.h"
#include "core/lab/testers/RecordedPlayer.h"
#include "core/level/GameProfile.h"
#include "core/scene/Status.h"

#include <numeric>
#include <set>
#include <utility>

namespace carom {
namespace {

/// Whether its inputs bring a game of that pack's level to the recorded end.
bool playsOn(const TesterGame& played, const Pack& pack, const StopToken& stop)
{
    const auto game = played.newGame(pack);
    RecordedPlayer player(played.play);
    playGame(*game, player, 0, player.seconds(), nullptr, stop);
    return played.play.endsLike(*game);
}

/// A file that was saved during a game has the start of one that a later file has whole.
bool isStartOf(const TesterGame& game, const TesterGame& other)
{
    const auto& inputs = game.play.inputs;
    const auto& others = other.play.inputs;
    const auto isSame = [](const Replay::Run& a, const Replay::Run& b) {
        return a.end == b.end && a.input == b.input;
    };
    return game.play.ticks() <= other.play.ticks() && inputs.size() <= others.size() &&
           game.difficulty == other.difficulty &&
           (inputs.empty() ||
            (std::equal(inputs.begin(), inputs.end() - 1, others.begin(), isSame) &&
             inputs.back().input == others[inputs.size() - 1].input)) &&
           game.level == other.level;
}

std::optional<double> meanOf(const std::vector<double>& values)
{
    return values.empty() ? std::nullopt
                          : std::optional(std::accumulate(values.begin(), values.end(), 0.0) /
                                          double(values.size()));
}

double leftIn(const Game& game)
{
    if (!profileOf(game.settings().mode).countsFloors)
        return game.bricks().breakableLeft();
    const Status status = statusOf(game);
    return status.floors - status.floorsPassed;
}

class Judge {
public:
    Judge(const Pack& pack, Difficulty difficulty, const StopToken& stop)
        : m_pack(pack), m_difficulty(difficulty), m_stop(stop)
    {
    }

    TesterReport::Verdict verdictOn(const TesterGame& game) const
    {
        const Level& played = game.level->levels.front();
        const Settings settings = game.level->settingsOf(played);
        TesterReport::Verdict verdict{
            .objection = Objection{"other-level", {CAROM_TR("its level is not in this pack")}}};
        for (const int level : levelsLike(game)) {
            if (m_pack.settingsOf(m_pack.levels[level]) == settings &&
                playsOn(game, m_pack.withOnly(m_pack.levels[level]), m_stop)) {
                verdict = {level};
                break;
            }
            if (verdict.level < 0)
                verdict = {level, Objection{"older-edition",
                                            {CAROM_TR("the level has been changed since")}}};
        }
        if (!verdict.objection && game.difficulty != m_difficulty)
            verdict.objection = {"other-difficulty",
                                 {CAROM_TR("it was played at another difficulty")}};
        return verdict;
    }

private:
    /// The likeliest first. A level may have been moved or renamed.
    std::vector<int> levelsLike(const TesterGame& game) const
    {
        const Level& played = game.level->levels.front();
        std::multimap<int, int, std::greater<>> ranked;
        for (int index = 0; index < std::ssize(m_pack.levels); ++index) {
            const Level& level = m_pack.levels[index];
            const bool named = level.name == played.name;
            const bool placed = index + 1 == game.number;
            const bool drawn = level.layout == played.layout;
            if (drawn || (named && (placed || !level.name.empty())) ||
                (placed && game.level->title == m_pack.title))
                ranked.emplace(4 * int(named) + 2 * int(drawn) + int(placed), index);
        }
        std::vector<int> levels;
        std::ranges::transform(ranked, std::back_inserter(levels),
                               [](const auto& entry) { return entry.second; });
        return levels;
    }

    const Pack& m_pack;
    Difficulty m_difficulty;
    const StopToken& m_stop;
};

void sumUp(TesterReport& report, int level, const Pack& pack, std::span<const TesterGame> games,
           const StopToken& stop)
{
    TesterReport::OfLevel& sums = report.levels[level];
    std::set<std::string_view> testers;
    std::vector<double> hardness, fun, after, with;
    for (size_t index = 0; index < games.size(); ++index) {
        TesterReport::Verdict& verdict = report.verdicts[index];
        if (verdict.objection || verdict.level != level)
            continue;
        const TesterGame& played = games[index];
        const auto game = played.newGame(pack.withOnly(pack.levels[level]));
        if (!sums.results.traces)
            sums.results.traces.emplace(*game);
        const double whole = leftIn(*game);
        RecordedPlayer player(played.play);
        verdict.record = playGame(*game, player, played.play.seed, player.seconds(),
                                  &*sums.results.traces, stop);
        verdict.shareLeft = leftIn(*game) / std::max(whole, 1.0);
        sums.results.games.push_back(verdict.record);
        testers.insert(played.tester);
        if (played.hardness > 0)
            hardness.push_back(played.hardness);
        if (played.fun > 0)
            fun.push_back(played.fun);
        if (game->outcome() == Outcome::Running) {
            after.push_back(game->time());
            with.push_back(verdict.shareLeft);
        }
    }
    sums.testers = int(testers.size());
    sums.hardness = meanOf(hardness);
    sums.fun = meanOf(fun);
    sums.gaveUpAfter = medianOf(after);
    sums.gaveUpWith = medianOf(with);
}

} // namespace

int TesterReport::rejected() const
{
    return int(std::ranges::count_if(
        verdicts, [](const Verdict& verdict) { return verdict.objection.has_value(); }));
}

std::vector<std::optional<Objection>> objectionsTo(std::span<const TesterGame> games,
                                                   const Effort& effort)
{
    std::vector<std::optional<Objection>> objections(games.size());
    playEach(0, int(games.size()), effort, [&](int index, int /*job*/) {
        if (!games[index].play.changes.empty())
            objections[index] = {"changed", {CAROM_TR("it was changed while it ran")}};
        else if (!playsOn(games[index], *games[index].level, effort.stop))
            objections[index] = {"diverges", {CAROM_TR("it does not replay to its recorded end")}};
    });
    std::map<uint64_t, std::vector<size_t>> keptBySeed;
    for (size_t index = 0; index < games.size(); ++index) {
        if (objections[index])
            continue;
        std::vector<size_t>& kept = keptBySeed[games[index].play.seed];
        const auto twin = std::ranges::find_if(kept, [&](size_t other) {
            return isStartOf(games[index], games[other]) || isStartOf(games[other], games[index]);
        });
        if (twin == kept.end()) {
            kept.push_back(index);
            continue;
        }
        const auto worth = [&](size_t at) {
            return std::pair(games[at].play.ticks(), games[at].hardness + games[at].fun > 0);
        };
        objections[worth(index) > worth(*twin) ? std::exchange(*twin, index) : index] = {
            "duplicate", {CAROM_TR("it repeats another game")}};
    }
    return objections;
}

std::vector<TesterGame> soundOnes(std::span<const TesterGame> games,
                                  std::span<const std::optional<Objection>> objections)
{
    std::vector<TesterGame> sound;
    for (size_t index = 0; index < games.size(); ++index) {
        if (!objections[index])
            sound.push_back(games[index]);
    }
    return sound;
}

std::optional<TesterReport> reportOn(const Pack& pack, std::span<const TesterGame> games,
                                     Difficulty difficulty, const Effort& effort)
{
    const Effort quiet{effort.jobs, effort.stop};
    const auto objections = objectionsTo(games, quiet);
    TesterReport report{std::vector<TesterReport::Verdict>(games.size()),
                        std::vector<TesterReport::OfLevel>(pack.levels.size())};
    const Judge judge(pack, difficulty, effort.stop);
    const auto judgeOne = [&](int index, int /*job*/) {
        report.verdicts[index] = objections[index]
                                     ? TesterReport::Verdict{.objection = objections[index]}
                                     : judge.verdictOn(games[index]);
    };
    if (!playEach(0, int(games.size()), quiet, judgeOne) ||
        !playEach(0, int(pack.levels.size()), quiet,
                  [&](int level, int /*job*/) { sumUp(report, level, pack, games, effort.stop); }))
        return std::nullopt;

    std::map<std::string_view, const TesterReport::Verdict*> lastGames;
    for (size_t index = 0; index < games.size(); ++index) {
        if (!report.verdicts[index].objection)
            lastGames[games[index].tester] = &report.verdicts[index];
    }
    for (const auto& [tester, last] : lastGames)
        report.levels[last->level].stoppedHere += last->record.outcome == Outcome::Won ? 0 : 1;
    return report;
}

} // namespace carom
