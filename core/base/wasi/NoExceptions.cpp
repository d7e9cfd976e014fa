#include <cstddef>
#include <cstdlib>

// WASI's C++ library has no exceptions, so a throw ends the program. Only a reader throws, over a
// bad file: check a pack before it gets here.
extern "C" {

void* __cxa_allocate_exception(size_t /*size*/)
{
    std::abort();
}

void __cxa_throw(void* /*exception*/, void* /*type*/, void (* /*destroy*/)(void*))
{
    std::abort();
}
}
