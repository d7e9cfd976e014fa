#include "core/formats/carom/ReplayText.h"

#include "core/base/Encoding.h"
#include "core/formats/carom/GameKeys.h"

#include <array>
#include <utility>

namespace carom {
namespace {

constexpr auto formatName = "carom-replay";
constexpr limits::Limit longest{Replay::mostTicks, CAROM_TR("longer than the limit of 24 hours")};

JsonOut changeJson(const Replay::Change& change)
{
    JsonOut json;
    json.add("tick", JsonOut::number(double(change.tick)));
    if (change.tuning)
        json.add("tuning", embeddedPackJson(*change.tuning));
    if (change.grant != noTile)
        json.add("grant", JsonOut::number(change.grant));
    if (change.unlimitedLives)
        json.add("unlimitedLives", JsonOut::raw("true"));
    return json;
}

class ReplayReader : GameReader {
public:
    Replay read(const JsonValue& root)
    {
        expectFormat(root, formatName);
        int version = 1;
        enter(required(root, "version"),
              [&](const JsonValue& value) { version = versionUpTo(value, replayFormatVersion); });
        m_replay.rulesVersion = 1;
        if (const JsonValue* rules = root.find("rulesVersion"))
            enter(*rules, [&](const JsonValue& value) {
                m_replay.rulesVersion = versionUpTo(value, currentRulesVersion);
            });
        enter(required(root, "pack"), [&](const JsonValue& value) { m_replay.pack = pack(value); });
        enter(required(root, "seed"), [&](const JsonValue& value) { m_replay.seed = bits(value); });
        if (const JsonValue* ball = root.find("ball"))
            enter(*ball, [&](const JsonValue& value) { readBall(value); });
        if (const JsonValue* carried = root.find("carried"); carried && version >= 2)
            enter(*carried, [&](const JsonValue& value) { readCarried(value); });
        each(root, "inputs", [&](const JsonValue& run) { readRun(run); });
        each(root, "changes", [&](const JsonValue& change) { readChange(change); });
        each(root, "hashes", [&](const JsonValue& hash) { m_replay.hashes.push_back(bits(hash)); });
        enter(required(root, "lastHash"),
              [&](const JsonValue& value) { m_replay.lastHash = bits(value); });
        if (std::ssize(m_replay.hashes) != m_replay.ticks() / ticksPerSecond)
            enter(required(root, "hashes"), [&](const JsonValue& value) {
                refuse(value, "bad-value", {CAROM_TR("there must be one for each whole second")});
            });
        return std::move(m_replay);
    }

private:
    void readBall(const JsonValue& ball)
    {
        const auto part = [&](const char* key) { return number(required(ball, key)); };
        m_replay.ball = {{part("x"), part("y")}, {part("vx"), part("vy")}};
    }

    void readCarried(const JsonValue& carried)
    {
        constexpr int64_t mostScore = int64_t{1} << 53;
        m_replay.carriedScore = whole(required(carried, "score"), -mostScore, mostScore);
        m_replay.carriedLives = int(whole(required(carried, "lives"), 0, 1'000'000'000));
    }

    void readRun(const JsonValue& run)
    {
        const int64_t end = m_replay.ticks() + whole(required(run, "ticks"), 1, Replay::mostTicks);
        expectWithin(run, longest, end);
        const JsonValue* target = run.find("target");
        m_replay.inputs.push_back(
            {end,
             {target ? std::optional(number(*target)) : std::nullopt, flag(run.find("launch"))}});
    }

    void readChange(const JsonValue& json)
    {
        const int64_t earliest = m_replay.changes.empty() ? 0 : m_replay.changes.back().tick;
        Replay::Change change{whole(required(json, "tick"), earliest, m_replay.ticks())};
        if (const JsonValue* tuning = json.find("tuning"))
            enter(*tuning, [&](const JsonValue& value) { change.tuning = pack(value); });
        if (const JsonValue* grant = json.find("grant"))
            change.grant = Tile(whole(*grant, 1, int64_t(limits::powerUps.most)));
        change.unlimitedLives = flag(json.find("unlimitedLives"));
        m_replay.changes.push_back(std::move(change));
    }

    Replay m_replay;
};

} // namespace

Result<Replay> parseReplay(std::string_view bytes)
{
    return decodeText(bytes).and_then([](const std::string& text) {
        return JsonTree::parse(text).and_then([](const auto& tree) -> Result<Replay> {
            try {
                return ReplayReader().read(tree->root());
            } catch (const Problem& problem) {
                return tl::unexpected(problem);
            }
        });
    });
}

Result<std::string> writeReplay(const Replay& replay)
{
    const bool carries = replay.carriedScore != 0 || replay.carriedLives != 0;
    JsonOut json;
    json.add("format", JsonOut::string(formatName))
        .add("version", JsonOut::number(carries ? 2 : 1))
        .add("rulesVersion", JsonOut::number(replay.rulesVersion))
        .add("seed", bitsJson(replay.seed));
    if (carries) {
        json.member("carried")
            .add("score", JsonOut::number(double(replay.carriedScore)))
            .add("lives", JsonOut::number(replay.carriedLives));
    }
    if (const auto& ball = replay.ball) {
        json.member("ball")
            .add("x", JsonOut::number(ball->position.x))
            .add("y", JsonOut::number(ball->position.y))
            .add("vx", JsonOut::number(ball->velocity.x))
            .add("vy", JsonOut::number(ball->velocity.y));
    }
    std::array lists{JsonOut::array(), JsonOut::array(), JsonOut::array()};
    int64_t start = 0;
    for (const auto& [end, input] : replay.inputs) {
        JsonOut run;
        run.add("ticks", JsonOut::number(double(end - std::exchange(start, end))));
        if (input.target)
            run.add("target", JsonOut::number(*input.target));
        if (input.launch)
            run.add("launch", JsonOut::raw("true"));
        lists[0].append(std::move(run));
    }
    for (const Replay::Change& change : replay.changes)
        lists[1].append(changeJson(change));
    for (const uint64_t hash : replay.hashes)
        lists[2].append(bitsJson(hash));
    std::string text = json.add("pack", embeddedPackJson(replay.pack))
                           .add("inputs", std::move(lists[0]))
                           .add("changes", std::move(lists[1]))
                           .add("hashes", std::move(lists[2]))
                           .add("lastHash", bitsJson(replay.lastHash))
                           .text();
    return limits::check(longest, replay.ticks())
        .and_then([&] { return limits::check(limits::fileBytes, text.size()); })
        .and_then([&] { return JsonTree::parse(text); })
        .map([&](const auto& /*tree*/) { return std::move(text); });
}

} // namespace carom
