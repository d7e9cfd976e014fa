#pragma once

#include <QRectF>

class QPainter;

namespace carom {

/// What is printed on a solid, so that kinds can be told apart without their colours.
struct Face {
    enum class Finish { Plain, Armoured, Metal };
    static constexpr int mostCracks = 3;

    int mark = 0; ///< Any number; the marks repeat.
    Finish finish = Finish::Plain;
    int cracks = 0;
    bool lightInk = false; ///< For a dark solid.
    double aspect = 1;     ///< Width over height of the solids that wear it.

    bool operator==(const Face&) const = default;
};

/// Paints in translucent ink over whatever colour is there. `rect` is stretched to the aspect.
void paintFace(QPainter& painter, const QRectF& rect, const Face& face);

} // namespace carom
