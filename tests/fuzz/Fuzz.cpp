#include "tests/fuzz/Targets.h"

#include <iostream>

/// Feeds the reader that the variable CAROM_FUZZ names.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const char* target = std::getenv("CAROM_FUZZ");
    const std::string fault = carom::test::faultIn(target ? target : "carom",
                                                   {reinterpret_cast<const char*>(data), size});
    if (!fault.empty()) {
        std::cerr << fault << '\n';
        std::abort();
    }
    return 0;
}
