#pragma once

#include "core/level/CustomProperties.h"
#include "core/level/Path.h"

namespace carom {

enum class ObjectType { Floater, Barrier, Zone };

/// Something in the field that is not on the grid. `objectProperties` says which of the members
/// each type uses.
struct FieldObject {
    ObjectType type = ObjectType::Floater;
    double x = 0;
    double y = 0;
    double radius = 1;

    int hits = 1; ///< 0 is unbreakable.
    int score = 0;
    double respawnSeconds = 0;
    double speed = 3;
    Path path; ///< It goes straight from its place through these points and back, again and again.

    double length = 4;
    double angle = 0;      ///< Anticlockwise, from lying level.
    bool oneSided = false; ///< Then it stops only balls on the side that faces up at angle 0.

    Vec2 gravity{};
    UnknownKeys unknownKeys;
    CustomProperties properties;

    Vec2 position() const { return {x, y}; }
    /// A barrier's ends lie this far to either side of its position.
    Vec2 halfSpan() const;

    bool operator==(const FieldObject&) const = default;
};

/// A choice whose values are those of `ObjectType`.
const PropertyInfo& objectTypeProperty();
std::span<const Property<FieldObject>> objectProperties(ObjectType type);

} // namespace carom
