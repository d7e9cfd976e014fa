#pragma once

#include "core/formats/grid/model/Row.h"

#include <functional>

/// Changing parts of a text, and nothing else of it.
namespace carom::grid {

struct TextEdit {
    Span span;
    std::string text;
};

/// The part `whole` of `text` after the edits, which lie in it and do not overlap.
std::string edited(std::string_view text, Span whole, std::vector<TextEdit> edits);

/// Things in a row, with what stands round them and between them.
struct Sequence {
    std::string_view text;
    Span whole;
    std::vector<Span> items;
    std::string_view glue; ///< Between items, where it has too few to go by.

    /// What stands before that item, or before the last if there is no such item.
    std::string_view gapBefore(size_t index) const;
    /// With those items. Each is given with the index of the one whose gap it takes.
    std::string with(const std::vector<std::pair<size_t, std::string>>& fresh) const;
    /// With `count` items, of which `item(index)` gives those that are new or changed.
    std::string with(size_t count,
                     const std::function<std::optional<std::string>(size_t)>& item) const;
};

} // namespace carom::grid
