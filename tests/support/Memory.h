#pragma once

#include <malloc.h>
#include <unistd.h>

#include <fstream>

namespace carom::test {

inline double residentMegabytes()
{
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * getpagesize() / 1e6;
}

/// What has been allocated and not freed, which unlike the above does not depend on luck.
inline double heapMegabytes()
{
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / 1e6;
}

} // namespace carom::test
