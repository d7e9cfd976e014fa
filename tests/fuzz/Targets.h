#pragma once

#include "core/base/Encoding.h"
#include "core/edits/PackEdits.h"
#include "core/edits/drawing/Stamp.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/carom/ReplayText.h"
#include "core/formats/grid/GridFormat.h"
#include "core/formats/grid/writing/Rewrite.h"
#include "core/formats/json/JsonTree.h"
#include "core/formats/qt/Formats.h"
#include "core/formats/qt/runs/RunsFile.h"
#include "core/game/GameList.h"
#include "core/game/replay/Recording.h"

#include <cmath>

/// What has to hold of any bytes, for the fuzzer and for the test of what it has found.
namespace carom::test {

inline std::string faultInPack(const Pack& pack)
{
    const std::string saved = writeCarom(pack);
    const auto again = parseCarom(saved);
    if (!again)
        return "it does not open once saved: " + again.error().english();
    if (writeCarom(again->pack) != saved)
        return "saving it again changes it";
    for (const Level& level :
         std::span(pack.levels).first(std::min<size_t>(pack.levels.size(), 2))) {
        const auto game = makeGame(pack, level, 1);
        for (int tick = 0; tick < 90; ++tick)
            game->step({game->balls()[0].position.x + tick % 5, true});
        for (const Ball& ball : game->balls()) {
            if (!std::isfinite(ball.position.x + ball.position.y + ball.velocity.x +
                               ball.velocity.y))
                return "a ball is not finite";
        }
    }
    return {};
}

/// A grid that is written back untouched has the same bytes, and JSON stays JSON however it is
/// painted.
inline std::string faultInWritingBack(std::string_view bytes)
{
    ImportJob job;
    auto file = scanGrids(bytes, "/nowhere/fuzz", job);
    auto imported = file.and_then([&](GridFile& found) {
        return packOfGrids({&found, 1}, "/nowhere", {});
    });
    if (!imported)
        return {};
    Pack& pack = imported->pack;
    grid::Legend legend(pack, *file);
    std::vector<grid::Replacement> all;
    for (size_t level = 0; level < pack.levels.size(); ++level)
        all.push_back({file->grids[level], pack.levels[level], legend});
    if (encodeLike(bytes, rewritten(*file, all)) != bytes || !legend.refused().empty())
        return "writing it back untouched changes it";
    const auto shift = int(bytes.size() % 3);
    for (Level& level : pack.levels) {
        level.layout = CellGrid::made(
            level.layout.columns() + shift - 1, level.layout.rows() + 1 - shift, [&](Cell cell) {
                return Tile(size_t(cell.column + 2 * cell.row) % (pack.bricks.size() + 1));
            });
    }
    const std::string later = grid::holdsSeveral(*file) ? grid::withLevelAdded(*file, "\"new")
                                                        : grid::asLaterLevel(*file, "\"new", 2);
    for (const std::string& text : {rewritten(*file, all), later}) {
        const auto tree = JsonTree::parse(text);
        if (file->tree && !tree && tree.error().code != "limit")
            return "it is no JSON once it is written back: " + text;
    }
    return {};
}

/// `target` is `replay`, `runs`, `clipboard`, `like` or the key of a format. Empty if all is well.
inline std::string faultIn(std::string_view target, std::string_view bytes)
{
    if (target == "like")
        return faultInWritingBack(bytes);
    if (target == "replay") {
        if (const auto replay = parseReplay(bytes)) {
            Recording recording(*replay);
            recording.seek(2 * ticksPerSecond);
            return faultInPack(replay->pack);
        }
        return {};
    }
    if (target == "runs") {
        for (TesterGame& game : parseRuns(bytes).value_or(std::vector<TesterGame>())) {
            std::erase_if(game.play.inputs,
                          [](const Replay::Run& run) { return run.end > 2 * ticksPerSecond; });
            if (std::string fault = faultInPack(game.replay().pack); !fault.empty())
                return fault;
        }
        return {};
    }
    if (target == "clipboard") {
        Pack pack = newPack();
        const auto own = parseCarom(bytes);
        const Result<Pack> stamp =
            own ? own->pack
                : parseStampText(bytes, pack, bytes.size() % 2 == 0 ? Layer::Bricks : Layer::Drops);
        const auto patch = stamp.and_then([&](const Pack& read) { return adopt(pack, read); });
        if (patch)
            patch->layOn(pack.levels[0], {-1, 2}, false);
        return faultInPack(pack);
    }
    const auto loaded = findFormat(target)->read(bytes, "/nowhere/fuzz");
    return loaded ? faultInPack(loaded->pack) : std::string();
}

} // namespace carom::test
