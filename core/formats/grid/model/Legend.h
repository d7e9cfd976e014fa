#pragma once

#include "core/formats/grid/model/GridFile.h"

#include <set>

namespace carom::grid {

/// Between a pack's kinds and the tokens of one file, whose reading is settled.
class Legend {
public:
    Legend(const Pack& pack, const GridFile& file);

    bool isEmpty(const RowCell& cell) const;
    /// Whether the cell can stay as it is for that tile.
    bool stands(const RowCell& cell, Tile tile) const;
    /// The token to write, which is blank for a kind that has none.
    const std::string& tokenOf(Tile tile);
    /// Whether the file would take the kind's token for an empty cell.
    bool looksEmpty(Tile tile) const { return tile != noTile && isEmpty({m_tokens[tile]}); }
    /// The kind has no token that this file can hold.
    void refuse(Tile tile) { m_refused.insert(tile); }

    const std::set<Tile>& refused() const { return m_refused; }
    /// What was written for an empty cell, if nothing in the file has shown that to be right.
    std::optional<std::string> madeUpEmpty() const;

private:
    const GridFile& m_file;
    std::vector<std::string> m_tokens; ///< By tile.
    std::vector<std::string> m_identities;
    std::set<Tile> m_refused;
    bool m_wroteEmpty = false;
};

} // namespace carom::grid
