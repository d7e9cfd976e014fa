#pragma once

#include "core/edits/drawing/Patch.h"

namespace carom {

/// A level's parts are what lies off its grid: its objects and its groups.

/// Some of them, by their indexes.
struct PartList {
    std::vector<int> objects;
    std::vector<int> groups;

    bool empty() const { return objects.empty() && groups.empty(); }
    int size() const { return int(objects.size() + groups.size()); }
    bool operator==(const PartList&) const = default;
};

inline bool hasParts(const Level& level)
{
    return !level.objects.empty() || !level.groups.empty();
}

/// With its path.
void moveBy(FieldObject& object, Vec2 offset);
void moveBy(BrickGroup& group, Vec2 offset);
/// The nearest that reads back the same once it is saved.
FieldObject fitToSave(FieldObject object);
BrickGroup fitToSave(BrickGroup group);
/// Flipped or turned about a point. `pack` gains the triangles that a flipped group needs.
FieldObject turnedPart(Pack& pack, FieldObject object, Turn turn, Vec2 about);
BrickGroup turnedPart(Pack& pack, BrickGroup group, Turn turn, Vec2 about);

/// A level with just those, and with the triggers that name them and no other part.
Level partsOf(const Level& level, const PartList& list);
/// Of the parts' own places.
Vec2 middleOf(const Level& parts);
void moveParts(Level& parts, Vec2 offset);
void turnParts(Pack& pack, Level& parts, Turn turn, Vec2 about);
/// Adds them, with their triggers, under ids that are free. A portal whose exit is not among them
/// keeps it if the level has it. If they do not fit, the pack stays as it was.
Result<PartList> addParts(Pack& pack, int level, Level parts);
void removeParts(Level& level, PartList list);

} // namespace carom
