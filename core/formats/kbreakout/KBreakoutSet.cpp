#include "core/formats/kbreakout/KBreakoutSet.h"

#include "core/base/Encoding.h"
#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/edits/PaletteEdits.h"
#include "core/formats/GameExport.h"

#include <array>
#include <charconv>

namespace carom {
namespace {

tl::unexpected<Problem> onLine(Problem problem, int line)
{
    problem.line = line;
    return tl::unexpected(std::move(problem));
}

} // namespace

int integerOrZero(std::string_view text)
{
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    int number = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

KBreakoutSet::KBreakoutSet() : m_room(m_pack.levels.front().layout)
{
    m_pack.levels.clear();
    for (const Gift& gift : kbreakoutGifts())
        m_giftsByType[lowerCase(gift.type)] = tileWithKey(m_pack.powerUps, gift.powerUp.key);
}

Result<void> KBreakoutSet::beginLevel(std::string name, int line)
{
    if (const auto fits = limits::check(limits::levels, m_pack.levels.size() + 1); !fits)
        return onLine(fits.error(), line);
    endLevel();
    m_pack.levels.push_back({.name = std::move(name)});
    m_damage.enterLevel(int(m_pack.levels.size()));
    m_bricks.assign(m_room.tiles().size(), noTile);
    m_gifts = m_bricks;
    m_row = 0;
    return {};
}

void KBreakoutSet::endLevel()
{
    if (m_pack.levels.empty())
        return;
    Level& level = m_pack.levels.back();
    level.layout = {m_room.columns(), m_room.rows(), m_bricks};
    level.setGrid(Layer::Drops, {m_room.columns(), m_room.rows(), m_gifts});
}

void KBreakoutSet::addRow(std::optional<int> number, std::string_view keys, int line)
{
    m_row = number ? *number : m_row + 1;
    if (trimmed(keys).empty())
        return;
    for (int column = 0; !keys.empty(); ++column) {
        const char32_t key = takeCodePoint(keys).value_or(U'?');
        if (key == U'-')
            continue;
        if (m_row < 1 || m_row > m_room.rows() || column >= m_room.columns()) {
            m_damage.note(line,
                          {CAROM_TR("bricks outside the game's %1 × %2 cells are left out"),
                           {std::to_string(m_room.columns()), std::to_string(m_room.rows())}},
                          "outside-grid");
            return;
        }
        Tile& brick = m_bricks[m_room.indexOf({column, int(m_row) - 1})];
        if (brick != noTile)
            note(line, {CAROM_TR("a cell is given two bricks; the later one is kept")});
        brick = tileWithKey(m_pack.bricks, key);
        if (brick == noTile) {
            note(line, {CAROM_TR("the game does not know \"%1\", and makes it a plain brick"),
                        {excerpt(toUtf8(key))}});
            brick = tileWithKey(m_pack.bricks, U'1');
        }
    }
}

Result<Tile> KBreakoutSet::tileOfGift(std::string_view type)
{
    Tile& tile = m_giftsByType[lowerCase(type)];
    if (tile != noTile)
        return tile;
    return addPowerUp(m_pack, standInGift(std::string(type))).map([&] {
        return tile = Tile(m_pack.powerUps.size());
    });
}

void KBreakoutSet::hide(Tile gift, int count)
{
    int& hidden = m_pack.levels.back().randomDrops[gift];
    hidden = int(std::min(double(hidden) + count, randomDropsProperty().range.high));
}

Result<void> KBreakoutSet::addGift(std::string_view type, int count, std::optional<Cell> position,
                                   int line)
{
    if (count < 1)
        return {};
    const Result<Tile> gift = tileOfGift(trimmed(type));
    if (!gift)
        return onLine(gift.error(), line);
    if (count > 1 || !position) {
        hide(*gift, count);
        return {};
    }
    const Cell cell{std::max(position->column, 0) - 1, std::max(position->row, 0) - 1};
    if (!m_room.contains(cell) || m_bricks[m_room.indexOf(cell)] == noTile) {
        note(line, {CAROM_TR("a gift has no brick at its position, and is left out")});
        return {};
    }
    Tile& placed = m_gifts[m_room.indexOf(cell)];
    if (placed != noTile)
        hide(placed, 1);
    placed = *gift;
    return {};
}

void KBreakoutSet::listUnsimulated(std::vector<Problem>& warnings) const
{
    const auto warn = [&](Message message) {
        warnings.push_back(loss("not-simulated", std::move(message), -1));
    };
    const std::array<bool, 256> bricks = tilesInUse(m_pack, Layer::Bricks);
    const std::array<bool, 256> gifts = tilesInUse(m_pack, Layer::Drops);
    std::string names;
    for (size_t tile = 1; tile <= m_pack.powerUps.size(); ++tile) {
        if (const PowerUp& gift = m_pack.powerUp(Tile(tile)); gifts[tile] && isStandInGift(gift))
            names += (names.empty() ? "" : ", ") + excerpt(gift.name);
    }
    if (!names.empty())
        warn({CAROM_TR("these unknown gifts pay 30 points, and are kept for export: %1"), {names}});
    if (gifts[m_giftsByType.at("giftmagicwand")])
        warn({CAROM_TR("only in the game does the magic wand make unbreakable bricks breakable")});
    if (bricks[tileWithKey(m_pack.bricks, U'x')])
        warn({CAROM_TR(
            "a blast takes eight neighbours here; in the game four, unbreakable or not")});
    if (bricks[tileWithKey(m_pack.bricks, U'h')])
        warn({CAROM_TR("all hidden bricks must be cleared here; in the game, only those found")});
}

Result<LoadedPack> KBreakoutSet::finish(const std::filesystem::path& file)
{
    if (m_pack.levels.empty())
        return failure("no-levels", {CAROM_TR("the file has no level")});
    endLevel();
    m_pack.title = decodeAnyText(file.stem().string());
    std::vector<Problem> warnings = m_damage.take();
    listUnsimulated(warnings);
    return LoadedPack{std::move(m_pack), std::move(warnings)};
}

} // namespace carom
