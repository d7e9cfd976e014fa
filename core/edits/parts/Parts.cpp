#include "core/edits/parts/Parts.h"

#include "core/base/Limits.h"
#include "core/edits/TriggerEdits.h"
#include "core/edits/drawing/GridEdits.h"

namespace carom {
namespace {

/// So that sums of short decimals stay short in the file.
double tidied(double value)
{
    constexpr double steps = 1e6;
    return std::floor(value * steps + 0.5) / steps;
}

/// From -180 to 180.
double tidiedAngle(double degrees)
{
    return tidied(degrees + 360 * std::floor((180 - degrees) / 360));
}

template <typename Part, typename To>
void movePoints(Part& part, To to)
{
    const auto moved = [&](Vec2 point) { return Vec2(tidied(to(point).x), tidied(to(point).y)); };
    const Vec2 position = moved(part.position());
    part.x = position.x;
    part.y = position.y;
    for (PathPoint& point : part.path)
        point.at = moved(point.at);
}

template <typename Part>
Part heldInRange(Part part, std::span<const Property<Part>> properties)
{
    for (const auto& property : properties)
        property.set(part, property.nearest(property.get(part)));
    for (PathPoint& point : part.path)
        point.at = glm::clamp(point.at, -farthestPlace, farthestPlace);
    return part;
}

/// Gives each part a free id, and returns what the old ones have become.
template <typename Part, typename FreeId>
std::map<std::string, std::string> append(std::vector<Part>& all, std::vector<Part>& parts,
                                          std::vector<int>& indexes, FreeId freeId)
{
    std::map<std::string, std::string> renamed;
    for (Part& part : parts) {
        if (const std::string old = part.id; !old.empty())
            part.id = renamed[old] = freeId(old);
        indexes.push_back(int(all.size()));
        all.push_back(fitToSave(std::move(part)));
    }
    return renamed;
}

} // namespace

void moveBy(FieldObject& object, Vec2 offset)
{
    movePoints(object, [=](Vec2 point) { return point + offset; });
}

void moveBy(BrickGroup& group, Vec2 offset)
{
    movePoints(group, [=](Vec2 point) { return point + offset; });
}

FieldObject fitToSave(FieldObject object)
{
    const auto properties = objectProperties(object.type);
    return heldInRange(std::move(object), properties);
}

BrickGroup fitToSave(BrickGroup group)
{
    return heldInRange(std::move(group), groupProperties());
}

FieldObject turnedPart(Pack& /*pack*/, FieldObject object, Turn turn, Vec2 about)
{
    movePoints(object, [=](Vec2 point) { return about + turnedVector(point - about, turn); });
    object.gravity = turnedVector(object.gravity, turn);
    if (object.type == ObjectType::Barrier) {
        // Only a one-sided one has a front, which has to turn over.
        const std::array angles{-object.angle, (object.oneSided ? 180 : 0) - object.angle,
                                object.angle - 90, object.angle + 90};
        object.angle = tidiedAngle(angles[size_t(turn)]);
    }
    return object;
}

BrickGroup turnedPart(Pack& pack, BrickGroup group, Turn turn, Vec2 about)
{
    movePoints(group, [=](Vec2 point) { return about + turnedVector(point - about, turn); });
    if (turn == Turn::Clockwise || turn == Turn::Anticlockwise) {
        group.angle = tidiedAngle(group.angle + (turn == Turn::Clockwise ? -90 : 90));
        return group;
    }
    group.spin = 0 - group.spin;
    group.angle = -group.angle;
    // A ring's columns run the other way round in any mirror, from where its last one was.
    if (group.ring > 0) {
        group.angle +=
            360.0 / std::max(group.layout.columns(), 1) + (turn == Turn::FlipLeftRight ? 180 : 0);
        turn = Turn::FlipLeftRight;
    }
    group.angle = tidiedAngle(group.angle);
    group.layout = withKindsTurned(pack, turnedGrid(group.layout, turn), turn);
    group.drops = turnedGrid(group.drops, turn);
    return group;
}

Level partsOf(const Level& level, const PartList& list)
{
    Level parts;
    for (const int index : list.objects)
        parts.objects.push_back(level.objects[index]);
    for (const int index : list.groups)
        parts.groups.push_back(level.groups[index]);
    for (const Trigger& trigger : level.triggers) {
        int own = 0;
        int named = 0;
        visitTargets(trigger, [&](const TriggerTarget& target) {
            named += int(!target.group.empty()) + int(!target.object.empty());
            own += int(parts.groupWithId(target.group) >= 0) +
                   int(parts.objectWithId(target.object) >= 0);
        });
        if (own > 0 && own == named)
            parts.triggers.push_back(trigger);
    }
    return parts;
}

Vec2 middleOf(const Level& parts)
{
    std::optional<Box> box;
    const auto include = [&](const auto& part) {
        box = box.value_or(Box{part.position(), part.position()}).including(part.position());
    };
    std::ranges::for_each(parts.objects, include);
    std::ranges::for_each(parts.groups, include);
    return box.value_or(Box()).centre();
}

void moveParts(Level& parts, Vec2 offset)
{
    for (FieldObject& object : parts.objects)
        moveBy(object, offset);
    for (BrickGroup& group : parts.groups)
        moveBy(group, offset);
}

void turnParts(Pack& pack, Level& parts, Turn turn, Vec2 about)
{
    for (FieldObject& object : parts.objects)
        object = fitToSave(turnedPart(pack, object, turn, about));
    for (BrickGroup& group : parts.groups)
        group = fitToSave(turnedPart(pack, group, turn, about));
}

Result<PartList> addParts(Pack& pack, int level, Level parts)
{
    Level& own = pack.levels[level];
    for (const auto& [limit, count] :
         {std::pair(limits::objects, own.objects.size() + parts.objects.size()),
          {limits::groups, own.groups.size() + parts.groups.size()},
          {limits::triggers, own.triggers.size() + parts.triggers.size()},
          {limits::cells, pack.cellCount() + parts.cellCount()}}) {
        if (const auto fits = limits::check(limit, count); !fits)
            return tl::unexpected(fits.error());
    }

    PartList added;
    auto objects = append(own.objects, parts.objects, added.objects,
                          [&](const std::string& id) { return freeObjectId(own, id); });
    auto groups = append(own.groups, parts.groups, added.groups,
                         [&](const std::string& id) { return freeGroupId(own, id); });
    for (const int index : added.objects) {
        std::string& exit = own.objects[index].to;
        exit = objects.contains(exit) ? objects[exit] : own.objectWithId(exit) >= 0 ? exit : "";
    }
    for (Trigger& trigger : parts.triggers) {
        visitTargets(trigger, [&](TriggerTarget& target) {
            target.group = groups[target.group];
            target.object = objects[target.object];
        });
        own.triggers.push_back(std::move(trigger));
    }
    return added;
}

void removeParts(Level& level, PartList list)
{
    std::ranges::sort(list.objects, std::greater());
    std::ranges::sort(list.groups, std::greater());
    for (const int index : list.objects)
        removeObject(level, index);
    for (const int index : list.groups)
        removeGroup(level, index);
}

} // namespace carom
