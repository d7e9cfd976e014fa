#pragma once

#include <functional>

namespace carom {

/// Calls `work(job)` for each job from 0 to `jobs` − 1, all at once: the first on this thread, and
/// the others on threads that wait a few seconds for the next call. Throws what any of them threw.
void workTogether(int jobs, const std::function<void(int)>& work);

} // namespace carom
