#include "core/formats/qt/runs/RunsFile.h"

#include "core/base/Encoding.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/carom/GameKeys.h"
#include "core/formats/carom/ReplayText.h"
#include "core/formats/files/ReadFile.h"
#include "core/formats/qt/runs/PackedInputs.h"
#include "core/scene/Status.h"

namespace carom {
namespace {

constexpr auto runsName = "carom-runs";
constexpr limits::Limit runsBytes{size_t{16} << 20U,
                                  CAROM_TR("the file is larger than the limit of 16 MiB")};
constexpr limits::Limit runsGames{2000, CAROM_TR("more than the limit of 2,000 games")};
constexpr limits::Limit runsTicks{size_t{12} * 3600 * ticksPerSecond,
                                  CAROM_TR("more than the limit of 12 hours of play")};
const PropertyInfo difficulties{
    .type = ValueType::Choice, .range = {0, 1}, .choices = {{"normal", ""}, {"hard", ""}}};

class RunsReader : GameReader {
public:
    std::vector<TesterGame> read(const JsonValue& root)
    {
        expectFormat(root, runsName);
        at(root, "version", [&](const JsonValue& value) { versionUpTo(value, runsFormatVersion); });
        if (root.find("tester"))
            at(root, "tester", [&](const JsonValue& value) { m_tester = trimmed(string(value)); });
        // Before anything is unpacked.
        each(
            root, "games", [&](const JsonValue& game) { countTicks(game); }, runsGames);
        each(
            root, "levels", [&](const JsonValue& level) { readLevel(level); }, limits::levels);
        each(root, "games", [&](const JsonValue& game) { readGame(game); });
        return std::move(m_games);
    }

private:
    void at(const JsonValue& object, const char* key, const Read& read)
    {
        enter(required(object, key), read);
    }

    int64_t wholeAt(const JsonValue& object, const char* key, int64_t least, int64_t most)
    {
        int64_t found = 0;
        at(object, key, [&](const JsonValue& value) { found = whole(value, least, most); });
        return found;
    }

    void countTicks(const JsonValue& game)
    {
        m_ticks += wholeAt(game, "ticks", 1, int64_t{1} << 40);
        expectWithin(game, runsTicks, m_ticks);
    }

    void readLevel(const JsonValue& object)
    {
        TesterGame& model = m_levels.emplace_back();
        model.tester = m_tester;
        model.number = int(wholeAt(object, "number", 0, limits::levels.most));
        at(object, "pack", [&](const JsonValue& value) {
            const Pack read = pack(value);
            model.level = Shared(read.withOnly(read.levels.front()));
        });
    }

    void readGame(const JsonValue& object)
    {
        if (m_levels.empty())
            refuse(object, "no-levels",
                   {CAROM_TR("a game needs its level, and the file has none")});
        TesterGame game = m_levels[wholeAt(object, "level", 0, std::ssize(m_levels) - 1)];
        game.place = int(m_games.size()) + 1;
        at(object, "seed", [&](const JsonValue& value) { game.play.seed = bits(value); });
        at(object, "lastHash", [&](const JsonValue& value) { game.play.lastHash = bits(value); });
        at(object, "rulesVersion", [&](const JsonValue& value) {
            game.play.rulesVersion = versionUpTo(value, currentRulesVersion);
        });
        at(object, "difficulty", [&](const JsonValue& value) {
            assignValue(game.difficulty, valueOf(value, difficulties));
        });
        for (const auto& [key, stars] : {std::pair{"hardness", &game.hardness}, {"fun", &game.fun}})
            *stars = object.find(key) ? int(wholeAt(object, key, 0, TesterGame::mostStars)) : 0;
        double step = 1;
        at(object, "step", [&](const JsonValue& value) {
            step = valueOf(value, {.range = {1e-12, 1000}});
        });
        const int64_t ticks = wholeAt(object, "ticks", 1, runsTicks.most);
        at(object, "inputs", [&](const JsonValue& value) {
            auto inputs = unpackInputs(string(value), step, ticks);
            if (!inputs)
                refuse(value, "bad-value", {CAROM_TR("the inputs are damaged")});
            game.play.inputs = std::move(*inputs);
        });
        m_games.push_back(std::move(game));
    }

    std::string m_tester;
    int64_t m_ticks = 0;
    std::vector<TesterGame> m_levels;
    std::vector<TesterGame> m_games;
};

Result<std::vector<TesterGame>> parseEither(std::string_view bytes)
{
    constexpr size_t bytesThatTell = 200;
    if (decodeAnyText(bytes.substr(0, bytesThatTell)).find("\"carom-replay\"") == std::string::npos)
        return parseRuns(bytes);
    return parseReplay(bytes).map([](Replay replay) {
        std::vector games{TesterGame::of(std::move(replay))};
        games.front().place = 1;
        return games;
    });
}

} // namespace

Result<std::vector<TesterGame>> parseRuns(std::string_view bytes)
{
    return limits::check(runsBytes, bytes.size())
        .and_then([&] { return decodeText(bytes); })
        .and_then([](const std::string& text) { return JsonTree::parse(text); })
        .and_then([](const auto& tree) -> Result<std::vector<TesterGame>> {
            try {
                return RunsReader().read(tree->root());
            } catch (const Problem& problem) {
                return tl::unexpected(problem);
            }
        });
}

Result<std::string> writeRuns(std::span<const TesterGame> games, const std::string& tester)
{
    std::vector<Shared<Pack>> known;
    JsonOut levels = JsonOut::array();
    JsonOut played = JsonOut::array();
    for (const TesterGame& game : games) {
        const auto level = size_t(std::ranges::find(known, game.level) - known.begin());
        if (level == known.size()) {
            known.push_back(game.level);
            const std::string pack =
                JsonTree::parse(embeddedPackJson(*game.level).text()).value()->root().json();
            levels.append(JsonOut()
                              .add("number", JsonOut::number(game.number))
                              .add("pack", JsonOut::raw(pack)));
        }
        const double step = targetStepOf(*game.newGame(*game.level));
        const auto inputs = packInputs(game.play.inputs, step);
        if (!inputs)
            return failure("bad-value", {CAROM_TR("a game was not played by hand")});
        played.append(
            JsonOut()
                .add("level", JsonOut::number(double(level)))
                .add("difficulty", JsonOut::raw(difficulties.json(double(game.difficulty))))
                .add("seed", bitsJson(game.play.seed))
                .add("rulesVersion", JsonOut::number(game.play.rulesVersion))
                .add("ticks", JsonOut::number(double(game.play.ticks())))
                .add("step", JsonOut::number(step))
                .add("inputs", JsonOut::string(*inputs))
                .add("lastHash", bitsJson(game.play.lastHash))
                .add("hardness", JsonOut::number(game.hardness))
                .add("fun", JsonOut::number(game.fun)));
    }
    return JsonOut()
        .add("format", JsonOut::string(runsName))
        .add("version", JsonOut::number(runsFormatVersion))
        .add("tester", JsonOut::string(tester))
        .add("levels", std::move(levels))
        .add("games", std::move(played))
        .text();
}

Result<std::vector<TesterGame>> loadTesterGames(const std::filesystem::path& path)
{
    auto games = readFile(path).and_then(parseEither);
    if (!games) {
        games.error().file = path.string();
        return games;
    }
    for (TesterGame& game : *games) {
        game.file = path.string();
        game.tester = game.tester.empty() ? path.stem().string() : game.tester;
    }
    return games;
}

} // namespace carom
