#pragma once

#include "core/base/Vec2.h"

#include <functional>

namespace carom {

/// Something that the designer drags, in either view.
struct Handle {
    enum class Look { None, Knob, Plus };

    Vec2 position{};
    /// Is told the new position, and whether to snap it.
    std::function<void(Vec2, bool snap)> moveTo;
    Look look = Look::Knob; ///< `None` for a thing that is its own handle.
    double radius = 0;      ///< In field units; a few pixels more count as well.
    Vec2 halfSpan{};        ///< It can be taken this far to either side, too.
    /// Is told whether Shift or Ctrl asks to add to the selection.
    std::function<void(bool adding)> taken;
    std::function<void()> remove;     ///< For the right button.
    std::function<void()> clicked;    ///< When it is let go without having been dragged.
    std::function<bool(Vec2)> covers; ///< For a thing that can be taken by any of its points.
    std::function<void()> opened;     ///< By a double click.
};

} // namespace carom
