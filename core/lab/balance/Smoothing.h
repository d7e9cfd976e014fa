#pragma once

#include <span>
#include <vector>

namespace carom {

/// A row of values near to these that changes evenly, and only rises or only falls. A value moves
/// less the more it weighs.
std::vector<double> smoothed(std::span<const double> values, std::span<const double> weights);

} // namespace carom
