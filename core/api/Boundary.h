#pragma once

#include "core/base/Problem.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <span>

namespace carom {

/// What a call returns when it fails: NULL, -1, NaN, or 0 for a hash.
struct Failed {
    template <typename Pointee>
    operator Pointee*() const
    {
        return nullptr;
    }
    operator int32_t() const { return -1; }
    operator int64_t() const { return -1; }
    operator uint64_t() const { return 0; }
    operator double() const { return std::numeric_limits<double>::quiet_NaN(); }
};

/// These leave the reason for `carom_last_error`.
Failed refuse(std::string_view why) noexcept;
Failed refuseNull(const char* what) noexcept;
/// Unless the number is from `least` to `most`.
bool checkRange(const char* what, int32_t number, int32_t least, size_t most);
const char* lastError();

/// Runs `body`, and lets no exception out.
template <typename Value, typename Body>
Value guarded(Body body) noexcept
{
    try {
        return body();
    } catch (const std::exception& error) {
        return refuse(error.what());
    } catch (...) {
        return refuse("an unknown fault");
    }
}

/// Likewise with a handle, which must not be null.
template <typename Value, typename Handle, typename Body>
Value withHandle(Handle* handle, Body body) noexcept
{
    if (!handle)
        return refuseNull(Handle::noun);
    return guarded<Value>([&]() -> Value { return body(*handle); });
}

/// Whether that can be a caller's `sizeof` of a struct.
bool checkSize(size_t size);

/// Fills the caller's struct, which may be of another version.
template <typename Struct>
int32_t give(const Struct& ours, Struct* theirs, size_t size)
{
    if (!theirs)
        return refuseNull("struct");
    if (!checkSize(size))
        return Failed{};
    std::memset(static_cast<void*>(theirs), 0, size);
    std::memcpy(theirs, &ours, std::min(size, sizeof ours));
    return 0;
}

/// An array that is lent to the caller.
template <typename Struct>
class Lent {
public:
    std::vector<Struct> items;

    /// With the items `size` bytes apart.
    const Struct* lend(int32_t* count, size_t size)
    {
        if (!count)
            return refuseNull("count");
        if (!checkSize(size))
            return Failed{};
        const Struct* first = items.data();
        if (size != sizeof(Struct) || items.empty()) {
            m_resized.assign(items.size() * size / sizeof(Struct) + 1, {});
            auto* bytes = reinterpret_cast<char*>(m_resized.data());
            for (size_t index = 0; index < items.size(); ++index)
                std::memcpy(bytes + index * size, &items[index], std::min(size, sizeof(Struct)));
            first = m_resized.data();
        }
        *count = int32_t(items.size());
        return first;
    }

private:
    std::vector<Struct> m_resized;
};

} // namespace carom
