#pragma once

#include "core/level/Color.h"
#include "core/level/CustomProperties.h"
#include "core/level/Path.h"

#include <optional>

namespace carom {

enum class ObjectType { Floater, Barrier, Zone, Portal };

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

    std::string id;             ///< For triggers and portals; empty, or its own in the level.
    std::optional<Color> color; ///< Of a floater, as are the next two.
    char32_t drop = 0;          ///< The key of the power-up that it lets fall, or 0.
    bool needed = false;        ///< The level is not won until it has been broken.
    std::string to;             ///< The id of a portal's exit. Without one it is only an exit.
    bool shown = true;
    bool moving = true;

    bool isSolid() const { return type == ObjectType::Floater || type == ObjectType::Barrier; }
    Vec2 position() const { return {x, y}; }
    /// A barrier's ends lie this far to either side of its position.
    Vec2 halfSpan() const;

    bool operator==(const FieldObject&) const = default;
};

/// A choice whose values are those of `ObjectType`.
const PropertyInfo& objectTypeProperty();
std::span<const Property<FieldObject>> objectProperties(ObjectType type);

} // namespace carom
