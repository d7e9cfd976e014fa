#pragma once

#include "core/edits/drawing/Patch.h"
#include "core/scene/Scene.h"

#include <QString>
#include <functional>

namespace carom {

/// What the next clicks in either view are for, in place of the tools and the handles.
struct Picker {
    QString hint;
    /// Is told the point, and whether to snap it. Says whether it wants another.
    std::function<bool(Vec2, bool snap)> take;
    /// Shows what a click there would do.
    std::function<void(Scene&, Vec2)> preview;
    std::function<void(Turn)> turn; ///< For one that holds a stamp.
};

} // namespace carom
