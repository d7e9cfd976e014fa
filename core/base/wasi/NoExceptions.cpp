#include <cstddef>
#include <cstdlib>
#include <typeinfo>

// WASI's C++ library has no exceptions, so a throw ends the program. Only a reader throws, over a
// bad file: check a pack before it gets here.
extern "C" {

void* __cxa_allocate_exception(size_t /*size*/) noexcept
{
    std::abort();
}

void __cxa_throw(void* /*exception*/, std::type_info* /*type*/, void (* /*destroy*/)(void*))
{
    std::abort();
}
}
