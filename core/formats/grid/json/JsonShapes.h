#pragma once

#include "core/formats/grid/model/GridFile.h"

/// Which lists in JSON are grids.
namespace carom::grid {

/// What a key says of the list under it, from the worst to the best.
enum class Promise { Other, Aside, Nothing, Bricks };
Promise promiseOf(std::string_view key);

/// The member of `object`, or of a `size` in it, that states a number of columns or of rows.
const JsonValue* countIn(const JsonValue& object, bool ofColumns);

/// Sets the shape and parting of `found` if `list` is a grid. `width` is one that is stated near
/// it.
bool findShape(const JsonValue& list, Promise promise, const JsonValue* width, FoundGrid& found);

/// The cells of a grid of texts or lists, or of a flat one with `found.columns`.
std::vector<Row> rowsOf(const FoundGrid& found, std::vector<int>& lines);

} // namespace carom::grid
