#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

/// Where imported levels have come from, and how their files were read, so that they can go back.
namespace carom {

/// What parts the cells of a row.
enum class Parting { Characters, Spaces, Commas, Semicolons, Tabs };
/// What a blank line between two rows means.
enum class BlankLines { Rows, Levels };

/// Where cells lie among the positions of a map or of a list of bricks.
struct CellFrame {
    double left = 0;
    double top = 0;
    double width = 1;
    double height = 1;

    bool operator==(const CellFrame&) const = default;
};

/// A file is read the same way again, although new cells might suggest another.
struct OriginFile {
    std::string hash;               ///< Of its bytes, when they were last read or written.
    std::vector<std::string> empty; ///< The first is the one that is written.
    std::optional<Parting> parting;
    std::optional<BlankLines> blankLines;
    bool rowsFirst = false; ///< In its size lines.
    std::string sample;     ///< One entry of a list of bricks, to go by once it has been emptied.

    bool operator==(const OriginFile&) const = default;
};

struct PackOrigin {
    std::string folder; ///< From the pack's folder; absolute while the pack has no file.
    std::map<std::string, OriginFile> files; ///< By their paths from `folder`.

    bool operator==(const PackOrigin&) const = default;
};

struct LevelOrigin {
    std::string file; ///< One of the pack's; empty for a level that was made here.
    std::string key;  ///< The JSON key that its grid stands under, if any.
    int grid = 0;     ///< Among the file's grids under that key.
    std::optional<CellFrame> frame;

    bool operator==(const LevelOrigin&) const = default;
};

} // namespace carom
