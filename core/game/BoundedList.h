#pragma once

#include <cstddef>
#include <vector>

namespace carom {

/// A vector that always has room for `capacity` elements. A plain one loses its spare room when it
/// is copied, so a copy of a game would allocate in its ticks.
template <typename T, size_t capacity>
class BoundedList : public std::vector<T> {
public:
    BoundedList() { this->reserve(capacity); }
    BoundedList(const BoundedList& other) : BoundedList() { *this = other; }
    BoundedList(BoundedList&&) noexcept = default;
    BoundedList& operator=(const BoundedList&) = default;
    BoundedList& operator=(BoundedList&&) noexcept = default;
};

} // namespace carom
