#pragma once

#include "core/base/Problem.h"

#include <vector>

namespace carom {

/// A target for each level, from 0 to 1.
using Curve = std::vector<double>;

enum class CurveShape { Steady, SawTooth, Bosses };

Curve curveOf(CurveShape shape, double first, double last, int levels);
/// `0.95:0.4`, or a number for each level with commas between.
Result<Curve> parseCurve(std::string_view text, int levels);

} // namespace carom
