#pragma once

#include "core/formats/grid/model/GridFile.h"

/// Knowing what is no level, and saying what it is instead.
namespace carom::grid {

inline constexpr const char* noLevelCode = "unknown-format";

namespace taken {
// Each is a whole sentence, since languages join their parts in different ways.
inline constexpr const char* forProse =
    CAROM_TR("this looks like prose or notes, with no grid of cells. Carom reads %1");
inline constexpr const char* forCode = CAROM_TR("this looks like source code. Carom reads %1");
inline constexpr const char* forTable =
    CAROM_TR("this looks like a table of data, with a record in each line. Carom reads %1");
inline constexpr const char* forJson =
    CAROM_TR("this is JSON with no grid or list of bricks in it. Carom reads %1");
inline constexpr const char* forPicture =
    CAROM_TR("this looks like a picture, and not a pixel for each cell. Carom reads %1");
inline constexpr const char* forOneLine = CAROM_TR(
    "this has all its cells in one line, and does not say how wide a row is. Carom reads %1");
} // namespace taken

/// `takenFor` is one of the above.
tl::unexpected<Problem> noLevel(const char* takenFor);

/// An error if the name or the start of a file show it to be of a kind that is not read.
Result<void> refuseKnownOthers(std::string_view start, const std::filesystem::path& file);

/// Whether the grids of a text are levels, and no mere chance among so many other lines.
bool areLevels(const GridFile& file, size_t otherLines);
/// Whether many cells are like the one beside them, or like their mirror image.
bool isDrawn(const std::vector<Row>& rows);

bool isLineOfCode(std::string_view line);
/// Whether its columns hold different things, as those of a list of bricks or of people do.
bool isTable(const std::vector<Row>& rows, bool hasHeadings);

} // namespace carom::grid
