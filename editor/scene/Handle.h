#pragma once

#include "core/physics/Vec2.h"

#include <functional>

namespace carom {

/// A point that the designer drags, in either view.
struct Handle {
    Vec2 position{};
    double radius = 0; ///< In field units; a few pixels more count as well.
    std::function<void(Vec2)> moveTo;
};

} // namespace carom
