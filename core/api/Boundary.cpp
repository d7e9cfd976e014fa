#include "core/api/Boundary.h"

#include <array>
#include <cstdio>

namespace carom {
namespace {

/// Of a fixed size, so that running out of memory can be reported.
thread_local std::array<char, 1024> reason;

} // namespace

Failed refuse(std::string_view why) noexcept
{
    size_t length = std::min(why.size(), reason.size() - 1);
    while (length < why.size() && length > 0 && (why[length] & 0xc0) == 0x80)
        --length;
    *std::copy_n(why.begin(), length, reason.begin()) = 0;
    return {};
}

Failed refuseNull(const char* what) noexcept
{
    std::snprintf(reason.data(), reason.size(), "the %s is NULL", what);
    return {};
}

bool checkRange(const char* what, int32_t number, int32_t least, size_t most)
{
    if (number >= least && size_t(number) <= most)
        return true;
    refuse(std::string("there is no ") + what + ' ' + std::to_string(number) +
           (most < size_t(least)
                ? ": there are none"
                : ": they go from " + std::to_string(least) + " to " + std::to_string(most)));
    return false;
}

const char* lastError()
{
    return reason.data();
}

bool checkSize(size_t size)
{
    constexpr size_t largest = 4096;
    if (size > 0 && size <= largest && size % 4 == 0)
        return true;
    refuse(std::to_string(size) + " is not the size of a struct");
    return false;
}

} // namespace carom
