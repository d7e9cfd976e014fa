#pragma once

#include "core/level/BrickKind.h"
#include "editor/scene/Emblem.h"

#include <QImage>

class QPainter;

namespace carom {

/// What is printed on a piece, so that kinds can be told apart without their colours.
struct Face {
    enum class Finish { Plain, Armoured, Metal };
    static constexpr int mostCracks = 3;

    int mark = 0;                 ///< Any number; the marks repeat.
    Emblem emblem = Emblem::None; ///< In place of the mark.
    Finish finish = Finish::Plain;
    Pattern pattern = Pattern::Smooth;
    QImage texture; ///< In place of the pattern, unless null.
    int cracks = 0;
    bool lightInk = false; ///< For a dark piece.
    double aspect = 1;     ///< Width over height of the pieces that wear it.

    bool operator==(const Face&) const = default;
};

/// Paints in translucent ink over whatever colour is there. `rect` is stretched to the aspect.
void paintFace(QPainter& painter, const QRectF& rect, const Face& face);

} // namespace carom
