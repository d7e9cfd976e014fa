#pragma once

#include "core/formats/godot/SceneText.h"
#include "core/formats/json/JsonTree.h"
#include "core/level/Pack.h"

namespace carom {

/// A level, and the same as `resolvedJson` has it, for its metadata.
struct GodotLevel {
    const Pack& pack;
    const Level& level;
    const JsonValue& packJson;
    const JsonValue& json;

    SceneText::Node root(const std::string& type) const;
    /// Of the brick in that cell of a layout.
    SceneText::Node brick(const std::string& type, const CellGrid& layout, const CellGrid& drops,
                          Cell cell) const;
};

/// Each member of a JSON object whose key Godot takes.
SceneText::Entries metadataOf(const JsonValue& object);

/// In 2D, with y down from the field's top left.
void addField(SceneText& scene, const GodotLevel& level);
/// In 3D, round the y axis.
void addTower(SceneText& scene, const GodotLevel& level);

} // namespace carom
