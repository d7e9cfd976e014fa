#pragma once

#include "core/base/Vec2.h"

#include <bit>
#include <cstdint>

namespace carom {

/// FNV-1a over values, not over memory, so that it is the same on every machine.
class StateHash {
public:
    template <typename... Values>
    void add(const Values&... values)
    {
        (addOne(values), ...);
    }

    uint64_t value() const { return m_hash; }

private:
    void addOne(Vec2 v) { add(v.x, v.y); }
    void addOne(double number) { addOne(std::bit_cast<uint64_t>(number)); }

    template <typename Whole>
    void addOne(Whole whole)
    {
        for (size_t byte = 0; byte < sizeof(Whole); ++byte)
            m_hash = (m_hash ^ ((uint64_t(whole) >> (8 * byte)) & 0xffU)) * 0x100000001b3U;
    }

    uint64_t m_hash = 0xcbf29ce484222325U;
};

} // namespace carom
