#pragma once

#include "core/level/BrickKind.h"
#include "core/level/Emblem.h"

#include <optional>

namespace carom {

/// What is printed on a piece, so that kinds can be told apart without their colours.
struct Decal {
    enum class Finish { Plain, Armoured, Metal };
    static constexpr int mostCracks = 3;
    static constexpr int noMark = -1;

    int mark = 0;                 ///< Any number; the marks repeat.
    Emblem emblem = Emblem::None; ///< In place of the mark.
    Finish finish = Finish::Plain;
    Pattern pattern = Pattern::Smooth;
    std::string texture; ///< One of the pack's pictures, in place of the pattern if it can be used.
    int cracks = 0;
    bool lightInk = false; ///< For a dark piece.
    double aspect = 1;     ///< Width over height of the pieces that wear it.

    BrickShape shape = BrickShape::Box;
    /// A platform's decal is a square that covers its wedge from above. This is how large the mark
    /// is in it, as a share of the usual.
    std::optional<double> wedgeMark;
    bool pictureHidesEmblem = false;

    bool operator==(const Decal&) const = default;
};

} // namespace carom
