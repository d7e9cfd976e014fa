#include "core/physics/BoxIndex.h"

namespace carom {

BoxIndex::BoxIndex(std::span<const Box> boxes, Vec2 area)
    : m_stripsPerUnit(double(strips) / area), m_words((boxes.size() + 63) / 64),
      m_bits(m_words * 4 * strips)
{
    for (size_t index = 0; index < boxes.size(); ++index) {
        const uint64_t bit = uint64_t{1} << (index % 64);
        for (int axis = 0; axis < 2; ++axis) {
            for (int strip = stripOf(axis, boxes[index].low); strip < strips; ++strip)
                m_bits[rowOf(axis, Starts, strip) + index / 64] |= bit;
            for (int strip = stripOf(axis, boxes[index].high); strip >= 0; --strip)
                m_bits[rowOf(axis, Ends, strip) + index / 64] |= bit;
        }
    }
}

} // namespace carom
