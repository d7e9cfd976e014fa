#pragma once

#include "core/formats/grid/model/GridFile.h"
#include "core/formats/grid/model/Snapping.h"
#include "core/formats/json/JsonTree.h"

/// JSON that lists each brick as an object, with a row and column or an x and y.
namespace carom::grid {

struct ListedBrick {
    const JsonValue* entry = nullptr;
    const JsonValue* column = nullptr;
    const JsonValue* row = nullptr;
    const JsonValue* x = nullptr;
    const JsonValue* y = nullptr;
    const JsonValue* id = nullptr;
    /// The members that make its kind: all but its place, size and id.
    std::vector<const JsonValue*> traits;
};

class BrickList {
public:
    /// Nothing unless each element is an object with a place.
    static std::optional<BrickList> read(const JsonValue& list);

    /// Without those that are far larger than the others, which are walls.
    const std::vector<ListedBrick>& bricks() const { return m_bricks; }
    const std::vector<Spot>& spots() const { return m_spots; }
    int wallCount() const { return m_walls; }
    CellFrame frame() const;

    /// The value of its one trait if that is its kind, and else all of them as a JSON object.
    std::string tokenOf(const ListedBrick& brick) const;
    /// The other way round: keys, and values as JSON. Nothing if no brick here can have the token.
    std::optional<std::vector<std::pair<std::string, std::string>>>
    traitsOf(const std::string& token) const;

private:
    void findIds();
    void dropWalls();

    std::vector<ListedBrick> m_bricks;
    std::vector<Spot> m_spots;
    int m_walls = 0;
    const JsonValue* m_kind = nullptr; ///< A trait under the key that a plain token stands for.
};

/// With the kind that its members describe, if it is a JSON object.
Token describedToken(std::string text);

/// Gives `found` the list's cells, and adds it.
Result<void> addBrickList(const BrickList& list, FoundGrid found, GridFile& file);

/// Whether JSON would read it as a number, true or false.
bool isBareJson(std::string_view token);

} // namespace carom::grid
