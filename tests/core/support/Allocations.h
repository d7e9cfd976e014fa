#pragma once

#include <cstdint>

namespace carom::test {

/// How often this thread has called `operator new`.
int64_t allocationCount();

} // namespace carom::test
