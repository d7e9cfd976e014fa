#include "tests/core/support/Allocations.h"

#include <cstdlib>
#include <new>

namespace {

thread_local int64_t count = 0;

} // namespace

int64_t carom::test::allocationCount()
{
    return count;
}

// The library's forms for arrays call these.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept
{
    ++count;
    return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size)
{
    if (void* memory = operator new(size, std::nothrow))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}
