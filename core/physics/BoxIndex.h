#pragma once

#include "core/base/Vec2.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace carom {

/// Finds which of many fixed boxes may overlap another. Each axis is cut into strips, and each
/// strip has one bit per box for "starts by here" and one for "ends from here on". So a search is
/// four ANDs for every 64 boxes, whatever their sizes.
class BoxIndex {
public:
    /// Boxes may reach outside `area`; they are only told apart less well there.
    BoxIndex(std::span<const Box> boxes, Vec2 area);

    /// Calls `visit(index)` once for each box that may overlap `box`, in rising order.
    template <typename Visit>
    void visitNear(const Box& box, Visit visit) const
    {
        const size_t left = rowOf(0, Ends, stripOf(0, box.low));
        const size_t right = rowOf(0, Starts, stripOf(0, box.high));
        const size_t bottom = rowOf(1, Ends, stripOf(1, box.low));
        const size_t top = rowOf(1, Starts, stripOf(1, box.high));
        for (size_t word = 0; word < m_words; ++word) {
            for (uint64_t bits = m_bits[left + word] & m_bits[right + word] &
                                 m_bits[bottom + word] & m_bits[top + word];
                 bits != 0; bits &= bits - 1)
                visit(int(64 * word) + std::countr_zero(bits));
        }
    }

private:
    static constexpr int strips = 64;
    enum Edge { Starts, Ends };

    int stripOf(int axis, Vec2 point) const
    {
        return int(std::clamp(point[axis] * m_stripsPerUnit[axis], 0.0, strips - 1.0));
    }
    size_t rowOf(int axis, Edge edge, int strip) const
    {
        return m_words * ((2 * axis + edge) * strips + strip);
    }

    Vec2 m_stripsPerUnit;
    size_t m_words;
    std::vector<uint64_t> m_bits;
};

} // namespace carom
