#pragma once

#include "core/formats/json/JsonReader.h"
#include "core/level/Pack.h"

#include <array>
#include <unordered_map>

namespace carom {

/// Reads a pack's two palettes into it, and then whatever is made of their keys.
class PaletteReader {
public:
    PaletteReader(JsonReader& reader, Pack& pack) : m_reader(reader), m_pack(pack) {}

    void readBricks(const JsonValue& palette);
    void readPowerUps(const JsonValue& palette);

    /// Where the pack has no `bricks`, each new character becomes a kind.
    CellGrid readLayout(const JsonValue& rows);
    /// The level has its layout already.
    void readDrops(const JsonValue& rows, Level& level)
    {
        level.drops = readDrops(rows, level.layout);
    }
    /// As large as the layout, or of no size if there are none.
    CellGrid readDrops(const JsonValue& rows, const CellGrid& layout);
    void readRandomDrops(const JsonValue& counts, Level& level);
    Color readColor(const JsonValue& value) const;
    /// One character, or 0 for an empty text. It need not be in a palette.
    char32_t readKey(const JsonValue& value) const;
    /// Likewise, but it has to be a power-up's.
    char32_t readPowerUpKey(const JsonValue& value) const;

private:
    char32_t keyOf(const JsonValue& entry) const;

    JsonReader::Field colorField(Color& color) const;
    void addKind(const JsonValue& place, char32_t key);
    void readKind(const JsonValue& entry, BrickKind& kind);
    void readGrows(const JsonValue& value, BrickKind& kind);
    void readOwnRule(const JsonValue& object, BrickKind& kind);
    void readPowerUp(const JsonValue& entry);
    /// `tileAt` takes a key, its row and its cell.
    template <typename TileAt>
    CellGrid readGrid(const JsonValue& rows, size_t cellsBefore, const TileAt& tileAt);
    [[noreturn]] void refuseCell(const JsonValue& row, const char* code, const char* cause,
                                 char32_t key, Cell cell) const;

    JsonReader& m_reader;
    Pack& m_pack;
    std::unordered_map<char32_t, Tile> m_bricks;
    std::array<Tile, 128> m_asciiBricks{}; ///< Quicker, for packs with millions of cells.
    std::unordered_map<char32_t, Tile> m_powerUps;
    bool m_hasBricks = false;
    size_t m_cells = 0;
};

} // namespace carom
