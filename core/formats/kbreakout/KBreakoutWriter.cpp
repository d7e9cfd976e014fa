#include "core/formats/kbreakout/KBreakoutWriter.h"

#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/kbreakout/KBreakoutPack.h"

namespace carom {
namespace {

/// The game's pack, and after its gifts those that it does not know but that `pack` has brought.
Pack nativeFor(const Pack& pack)
{
    Pack native = kbreakoutPack();
    for (const PowerUp& own : pack.powerUps) {
        const bool known = std::ranges::any_of(kbreakoutGifts(), [&](const Gift& gift) {
            return own.name == gift.type || own.name == gift.powerUp.name;
        });
        if (isStandInGift(own) && !known && native.powerUps.size() < limits::powerUps.most)
            native.powerUps.push_back(own);
    }
    return native;
}

/// The game drops a gift that has no brick, and looks for ever for a brick to hide one too many in.
void fitGifts(Level& level, int bricks, int source, std::vector<Problem>& losses)
{
    const int64_t wanted = level.dropCount();
    const CellGrid drops = level.grid(Layer::Drops);
    int room = bricks;
    level.setGrid(Layer::Drops, CellGrid::made(drops.columns(), drops.rows(), [&](Cell cell) {
                      const Tile gift = level.layout.at(cell) == noTile ? noTile : drops.at(cell);
                      room -= gift == noTile ? 0 : 1;
                      return gift;
                  }));
    for (auto& [tile, count] : level.randomDrops) {
        count = std::min(count, room);
        room -= count;
    }
    std::erase_if(level.randomDrops, [](const auto& gift) { return gift.second == 0; });
    if (level.dropCount() < wanted)
        losses.push_back(loss("export-drops",
                              {CAROM_TR("each drop needs a brick of its own; left out are: %1"),
                               {std::to_string(wanted - level.dropCount())}},
                              source));
}

GameLevels levelsFor(const Pack& native, const Pack& pack)
{
    static const Pack rough = roughKBreakoutPack();
    GameLevels all = translateFor(native, refined(pack, rough, native), isStandInGift);
    GameLevels game{.report = std::move(all.report)};
    std::vector<Problem>& losses = game.report.losses;
    for (size_t index = 0; index < all.levels.size(); ++index) {
        Level& level = all.levels[index];
        const int source = all.sources[index];
        const BrickCount bricks = countBricks(native, level);
        // An empty level would end the game, and one of walls would never end.
        if (bricks.breakable == 0) {
            losses.push_back(
                loss("export-level",
                     {CAROM_TR(
                         "the game cannot get past a level with nothing to break; it is left out")},
                     source, Severity::Error));
            continue;
        }
        fitGifts(level, bricks.all, source, losses);
        if (!level.author.empty())
            losses.push_back(
                loss("export-name", {CAROM_TR("the format cannot hold the author")}, source));
        if (withoutControls(level.name) != level.name)
            losses.push_back(loss(
                "export-name", {CAROM_TR("control characters in the name become spaces")}, source));
        game.levels.push_back(std::move(level));
        game.sources.push_back(source);
    }
    return game;
}

std::string attribute(const char* name, std::string_view value)
{
    std::string text = ' ' + std::string(name) + "=\"";
    for (const char letter : withoutControls(value)) {
        switch (letter) {
        case '&': text += "&amp;"; break;
        case '<': text += "&lt;"; break;
        case '>': text += "&gt;"; break;
        case '"': text += "&quot;"; break;
        default: text += letter;
        }
    }
    return text + '"';
}

/// Rows come first, then placed gifts, then random ones: the game acts on each as it reads it.
void writeLevel(const Pack& native, const Level& level, std::string& text)
{
    text += "  <Level" + attribute("Name", level.name) + ">\n";
    for (int row = 0; row < level.layout.rows(); ++row) {
        std::string keys;
        for (int column = 0; column < level.layout.columns(); ++column) {
            const Tile tile = level.layout.at({column, row});
            keys += tile == noTile ? '-' : char(native.kind(tile).key);
        }
        if (keys.find_first_not_of('-') != std::string::npos)
            text += "    <Line" + attribute("Number", std::to_string(row + 1)) + '>' + keys +
                    "</Line>\n";
    }
    const auto gift = [&](Tile tile) {
        const auto known = kbreakoutGifts();
        return "    <Gift" + attribute("Type", tile <= known.size() ? known[tile - 1].type
                                                                    : native.powerUp(tile).name);
    };
    for (int index = 0; index < std::ssize(level.drops.tiles()); ++index) {
        if (const Tile tile = level.drops.tiles()[index]; tile != noTile) {
            const auto [column, row] = level.drops.cellAt(index) + Cell{1, 1};
            text += gift(tile) +
                    attribute("Position", std::to_string(column) + ',' + std::to_string(row)) +
                    "/>\n";
        }
    }
    for (const auto& [tile, count] : level.randomDrops)
        text += gift(tile) + '>' + std::to_string(count) + "</Gift>\n";
    text += "  </Level>\n";
}

} // namespace

GameLevels kbreakoutLevels(const Pack& pack)
{
    return levelsFor(nativeFor(pack), pack);
}

Result<Export> writeKBreakout(const Pack& pack, const ExportPaths& paths)
{
    const Pack native = nativeFor(pack);
    GameLevels game = levelsFor(native, pack);
    if (game.levels.empty())
        return failure("no-levels", {CAROM_TR("the game could play none of these levels")});
    // Anything but levels in the root, even a comment, would end the set.
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<KBreakOutLevelSet>\n";
    for (const Level& level : game.levels)
        writeLevel(native, level, text);
    game.report.files.push_back({paths.target, text + "</KBreakOutLevelSet>\n"});
    return std::move(game.report);
}

} // namespace carom
