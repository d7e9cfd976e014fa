#pragma once

#include "core/formats/DamageLog.h"
#include "core/formats/Format.h"
#include "core/formats/kbreakout/KBreakoutPack.h"

namespace carom {

/// Builds a pack from the rows and gifts of a KBreakout file, in either of its forms, by the game's
/// rules. `line` is always the place in the file.
class KBreakoutSet {
public:
    KBreakoutSet();

    Result<void> beginLevel(std::string name, int line);
    /// `number` counts from 1; without it, the row follows the last.
    void addRow(std::optional<int> number, std::string_view keys, int line);
    /// `position` counts from 1, and is only for a single gift.
    Result<void> addGift(std::string_view type, int count, std::optional<Cell> position, int line);
    void note(int line, Message message) { m_damage.note(line, std::move(message)); }

    Result<LoadedPack> finish(const std::filesystem::path& file);

private:
    Result<Tile> tileOfGift(std::string_view type);
    void hide(Tile gift, int count);
    void endLevel();
    void listUnsimulated(std::vector<Problem>& warnings) const;

    Pack m_pack = kbreakoutPack();
    CellGrid m_room;
    std::map<std::string, Tile> m_giftsByType; ///< In lower case.
    std::vector<Tile> m_bricks;
    std::vector<Tile> m_gifts;
    int64_t m_row = 0;
    DamageLog m_damage;
};

/// Whether the text is in the older form, that of a KDE configuration file.
bool isKBreakoutIni(std::string_view text);
Result<void> readKBreakoutIni(std::string_view text, KBreakoutSet& set);

/// As the game reads a number: 0 if it is none.
int integerOrZero(std::string_view text);

} // namespace carom
