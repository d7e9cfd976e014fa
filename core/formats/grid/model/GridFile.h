#pragma once

#include "core/formats/Import.h"
#include "core/formats/grid/model/Row.h"

namespace carom {

class JsonTree;
struct JsonValue;

namespace grid {

/// How a grid is spelt.
enum class Shape {
    Lines,  ///< Of a text.
    Texts,  ///< JSON: a text for each row.
    Lists,  ///< A list for each row.
    Flat,   ///< One list, with its width beside it.
    Bricks, ///< A list of objects with their places.
    Other   ///< It is not written back.
};

struct Token {
    std::string text;
    bool guarded = false;          ///< It is a brick, although it looks like an empty cell.
    std::optional<BrickKind> kind; ///< Where the file says more of it than its text does.
    bool isNoBrick = false;        ///< As the reader has found.
    int line = 0;                  ///< Where it first stands.
    Cell cell;
    int64_t count = 0;
};

struct FoundGrid {
    Shape shape = Shape::Other;
    Parting parting = Parting::Characters;
    std::string name; ///< Empty if the file gives none.
    std::string key;  ///< That it stands under in JSON.
    int line = 0;
    int columns = 0;
    int rows = 0;
    std::vector<uint16_t> cells; ///< Row by row, as indexes into the file's tokens.
    bool hasBlanks = false;      ///< Among its cells, and not merely round them.
    double cellShape = 0;        ///< Height over width; 0 if the file does not say.
    CustomProperties properties;
    std::optional<CellFrame> frame;

    // Where it stands in the file's text.
    std::vector<Span> lines;
    bool endsWithSeparator = false; ///< Which is then no part of `lines`.
    const JsonValue* value = nullptr;
    const JsonValue* owner = nullptr; ///< The outermost value that holds no other grid.
    const JsonValue* list = nullptr;  ///< The value that holds `owner`, if any.
    std::vector<Span> columnCounts;   ///< The numbers that state its size.
    std::vector<Span> rowCounts;
    bool sizeIsUnnamed = false; ///< Then only their order says which is which.
};

} // namespace grid

/// The grids of one file, before it is settled what their tokens mean.
struct GridFile : ImportReport {
    std::filesystem::path path;
    std::vector<grid::FoundGrid> grids;
    std::vector<grid::Token> tokens{{}}; ///< The first is the blank.
    std::vector<Problem> warnings;
    CustomProperties properties; ///< Those that belong to no one grid.
    OriginFile reading;          ///< All but its empty tokens.

    std::string text; ///< Decoded.
    std::shared_ptr<const JsonTree> tree;

    /// Its index among `tokens`, where it is added if it is new. It is counted once more.
    Result<uint16_t> count(const grid::Token& token);
    /// Adds the grid with those cells. `lines` has each row's line in the file.
    Result<void> add(grid::FoundGrid found, const std::vector<grid::Row>& rows,
                     std::span<const int> lines);
    /// Adds one that has its cells already.
    Result<void> add(grid::FoundGrid found);

private:
    std::unordered_map<std::string, uint16_t> m_indexes;
    size_t m_cells = 0;
};

namespace grid {

/// `problem` with that line.
tl::unexpected<Problem> atLine(Problem problem, int line);

} // namespace grid

} // namespace carom
