#pragma once

#include "core/level/FieldObject.h"

#include <cstdint>

namespace carom {

enum class Role : uint8_t {
    Decoration,
    Wall,
    Brick,
    Ball,
    Paddle,
    Drop,
    Missile,
    Floater,
    Barrier,
    Zone,
    Portal,
    SafetyFloor,
    Particle
};

inline Role roleOf(ObjectType type)
{
    static_assert(int(Role::Portal) - int(Role::Floater) == int(ObjectType::Portal));
    return Role(int(Role::Floater) + int(type));
}

/// Which of a game's things a piece or a stroke belongs to.
struct Tag {
    Role role = Role::Decoration;
    uint8_t kind = 0;  ///< The tile of a brick or a drop.
    uint16_t part = 0; ///< Among the thing's pieces and strokes.
    /// Tells it from the others of its role for as long as it lasts: a brick's cell, an object's
    /// index, a ball's id.
    int number = 0;
};

} // namespace carom
