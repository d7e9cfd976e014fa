#include "core/base/Lines.h"
#include "core/base/Random.h"
#include "core/base/Text.h"
#include "core/formats/lbreakout/LBreakoutFormat.h"
#include "core/formats/lbreakout/LBreakoutPack.h"

#include <utility>

namespace carom {
namespace {

constexpr size_t longestName = 30;
constexpr size_t longestSetName = 19;
constexpr size_t levelsInOldEditor = 40;

const Pack& native()
{
    static const Pack pack = lbreakoutPack();
    return pack;
}

/// One line, cut between characters.
std::string fitted(std::string_view name)
{
    const std::string line = withoutControls(name);
    size_t end = std::min(line.size(), longestName);
    while (end < line.size() && (static_cast<unsigned char>(line[end]) & 0xc0U) == 0x80)
        --end;
    return line.substr(0, end);
}

/// The game has no random bonuses, so each gets a brick for good; the same one at every export.
void placeRandomDrops(Level& level, int source, std::vector<Problem>& losses)
{
    if (level.randomDrops.empty())
        return;
    const CellGrid drops = level.grid(Layer::Drops);
    std::vector<Cell> free;
    for (int index = 0; index < std::ssize(drops.tiles()); ++index) {
        const Tile brick = level.layout.tiles()[index];
        if (brick != noTile && native().kind(brick).breakable() && drops.tiles()[index] == noTile)
            free.push_back(drops.cellAt(index));
    }
    Random random(1);
    std::vector<Dab> placed;
    int64_t wanted = 0;
    for (const auto& [tile, count] : level.randomDrops) {
        wanted += count;
        for (int copy = 0; copy < count && !free.empty(); ++copy) {
            std::swap(free[random.below(int(free.size()))], free.back());
            placed.push_back({free.back(), tile});
            free.pop_back();
        }
    }
    level.setGrid(Layer::Drops, drops.painted(placed));
    level.randomDrops.clear();
    losses.push_back(loss("export-random-drops",
                          {CAROM_TR("the game has no random drops; %1 of %2 get a fixed brick"),
                           {std::to_string(placed.size()), std::to_string(wanted)}},
                          source));
}

/// As `N.NN`, if it is such a number.
std::optional<std::string> versionOf(std::string_view revision)
{
    const double number = revision.empty() ? 1 : parseNumber(revision).value_or(-1);
    if (number < 0 || number > 9999)
        return std::nullopt;
    const auto hundredths = (int(number * 1000) + 5) / 10;
    return std::to_string(hundredths / 100) + '.' +
           std::to_string(100 + hundredths % 100).substr(1);
}

template <typename Entry>
void writeGrid(const CellGrid& grid, const std::vector<Entry>& palette, std::string& text)
{
    for (int index = 0; index < std::ssize(grid.tiles()); ++index) {
        const Tile tile = grid.tiles()[index];
        text += tile == noTile ? '.' : char(palette[tile - 1].key);
        if ((index + 1) % grid.columns() == 0)
            text += '\n';
    }
}

void listLossesOfSet(const Pack& pack, size_t levels, const std::string& name,
                     std::vector<Problem>& losses)
{
    if (levels > levelsInOldEditor)
        losses.push_back(
            loss("export-levels",
                 {CAROM_TR("both games play all %1 levels, but LBreakout2's editor holds only 40"),
                  {std::to_string(levels)}},
                 -1));
    if (!versionOf(pack.revision))
        losses.push_back(loss("export-name",
                              {CAROM_TR("the revision \"%1\" is no number, and becomes 1.00"),
                               {excerpt(pack.revision)}},
                              -1));
    if (name.size() > longestSetName)
        losses.push_back(loss("export-name",
                              {CAROM_TR("the game remembers only 19 bytes of a set's file name")},
                              -1));
    if (name.starts_with('~') || name.starts_with('!'))
        losses.push_back(loss(
            "export-name",
            {CAROM_TR("the game keeps file names that start with ~ or ! for its own use")}, -1));
}

} // namespace

GameLevels lbreakoutLevels(const Pack& pack)
{
    static const Pack rough = roughLBreakoutPack();
    GameLevels game = translateFor(native(), refined(pack, rough, native()));
    for (size_t index = 0; index < game.levels.size(); ++index) {
        Level& level = game.levels[index];
        placeRandomDrops(level, game.sources[index], game.report.losses);
        for (std::string* name : {&level.name, &level.author}) {
            const std::string whole = std::exchange(*name, fitted(*name));
            if (*name != whole)
                game.report.losses.push_back(
                    loss("export-name",
                         {CAROM_TR("a name is one line of 30 bytes at most, so one becomes \"%1\""),
                          {*name}},
                         game.sources[index]));
        }
    }
    return game;
}

Result<Export> writeLBreakout(const Pack& pack, const ExportPaths& paths)
{
    GameLevels game = lbreakoutLevels(pack);
    if (game.levels.empty())
        return failure("no-levels", {CAROM_TR("the game could play none of these levels")});
    listLossesOfSet(pack, game.levels.size(), paths.target.filename().string(), game.report.losses);

    std::string text = "Version: " + versionOf(pack.revision).value_or("1.00") + '\n';
    for (const Level& level : game.levels) {
        text += "Level:\n" + level.author + '\n' + level.name + "\nBricks:\n";
        writeGrid(level.layout, native().bricks, text);
        text += "Bonus:\n";
        writeGrid(level.grid(Layer::Drops), native().powerUps, text);
    }
    game.report.files.push_back({paths.target, std::move(text)});
    return std::move(game.report);
}

} // namespace carom
