#pragma once

#include "core/formats/grid/model/Legend.h"
#include "core/formats/grid/writing/TextEdit.h"

/// Putting a level's cells in place of a grid's, with as few changes to the text as can be.
namespace carom::grid {

class JsonSource;

struct Replacement {
    const FoundGrid& old;
    const Level& level;
    Legend& legend;
};

/// The file's text with each of those grids replaced, and its size stated anew.
std::string rewritten(const GridFile& file, const std::vector<Replacement>& replacements);

/// The inside of a list of bricks. If it has none, new ones are like `sample`.
std::string rewrittenBrickList(const JsonSource& source, const Replacement& replacement,
                               const std::string& sample);

/// Whether its grids stand one after another, so that a new level belongs into the same file.
bool holdsSeveral(const GridFile& file);
/// The text of such a file with a copy of its last level at the end, under another name.
std::string withLevelAdded(const GridFile& file, const std::string& name);
/// The text of any other file as that of the next level, `steps` on.
std::string asLaterLevel(const GridFile& file, const std::string& name, int steps);

} // namespace carom::grid
