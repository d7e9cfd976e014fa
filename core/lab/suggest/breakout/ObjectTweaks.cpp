#include "core/lab/suggest/breakout/ObjectTweaks.h"

#include "core/checks/breakout/reach/GroupSweep.h"
#include "core/lab/suggest/Differences.h"
#include "core/physics/Lattice.h"

#include <cmath>

namespace carom {
namespace {

constexpr size_t mostAddedFloaters = 6;
// In units, of which a field is 28 wide.
constexpr double smallestRadius = 0.5;
constexpr double largestRadius = 0.9;
constexpr double clearance = 1.8;
// The weakest guard stays broken, and the strongest cannot be broken. These lie between.
constexpr std::array respawnLadder{60.0, 30.0, 20.0, 12.0, 7.0, 4.0, 2.0};

enum class Guard { Patrol, Pair };

double unitOf(const Draft& draft)
{
    return draft.settings.field.width / 28;
}

/// As a designer would type it.
double tidyLength(const Draft& draft, double length)
{
    return unitOf(draft) < 0.5 ? length : std::floor(length * 10 + 0.5) / 10;
}

/// Where there are bricks, locked cells or objects, or where any move to.
std::vector<Box> takenRoom(const Draft& draft)
{
    const Level& level = draft.level;
    const Lattice lattice(draft.settings, level.layout.columns(), level.layout.rows());
    std::vector<Box> boxes;
    for (const CellGrid* grid : {&level.layout, &level.locked}) {
        for (const Cell cell : grid->filledCells())
            boxes.push_back(lattice.brickBox(cell));
    }
    for (const FieldObject& object : level.objects) {
        if (object.type != ObjectType::Zone)
            boxes.push_back(reachOf(object));
    }
    for (const BrickGroup& group : level.groups) {
        if (const auto sweep = GroupSweep::of(level, group, draft.settings))
            boxes.push_back(sweep->bounds());
    }
    return boxes;
}

/// Somewhere free, and alike on both sides. `like` has all but the place and the size.
bool addGuard(Draft& draft, Guard guard, const FieldObject& like)
{
    std::vector<FieldObject>& objects = draft.level.objects;
    if (objectsOnlyIn(draft.level, draft.original).size() >= mostAddedFloaters)
        return false;
    const auto& field = draft.settings.field;
    const std::vector<Box> taken = takenRoom(draft);
    const auto isFree = [&](const FieldObject& floater) {
        const Box room = reachOf(floater).grown((clearance - smallestRadius) * unitOf(draft));
        return std::ranges::none_of(taken, [&](const Box& box) { return box.overlaps(room); });
    };
    for (int attempt = 0; attempt < 20; ++attempt) {
        FieldObject left = like;
        // Two lanes leave room for each other. Higher up or farther out, one is hardly in the way.
        const double height = attempt < 8 ? anyOf(std::array{0.2, 0.33}, draft.random)
                                          : draft.random.between(0.17, 0.38);
        left.x = tidyLength(draft, field.width * draft.random.between(0.24, 0.38));
        left.y = tidyLength(draft, field.height * height);
        left.radius = tidyLength(draft, smallestRadius * unitOf(draft));
        FieldObject right = left;
        right.x = tidyLength(draft, field.width - left.x);
        std::vector added{left, right};
        if (guard == Guard::Patrol) {
            left.path = {{right.position()}};
            left.speed = tidyLength(draft, 4 * unitOf(draft));
            added = {left};
        }
        if (std::ranges::all_of(added, isFree)) {
            objects.insert(objects.end(), added.begin(), added.end());
            return true;
        }
    }
    return false;
}

/// False if it is as strong as it gets.
bool strengthen(const Draft& draft, FieldObject& floater)
{
    if (floater.hits > 0) {
        const auto* const sooner = std::ranges::find_if(respawnLadder, [&](double seconds) {
            return floater.respawnSeconds == 0 || seconds < floater.respawnSeconds;
        });
        floater.hits = sooner == respawnLadder.end() ? 0 : 1;
        floater.respawnSeconds = floater.hits > 0 ? *sooner : 0;
        return true;
    }
    if (floater.radius > (largestRadius - 0.05) * unitOf(draft))
        return false;
    floater.radius = tidyLength(draft, floater.radius + 0.1 * unitOf(draft));
    return true;
}

} // namespace

bool addPatrol(Draft& draft)
{
    return addGuard(draft, Guard::Patrol, {.hits = 0});
}

bool addBumpers(Draft& draft)
{
    return addGuard(draft, Guard::Pair, {.hits = 0});
}

bool tightenGuard(Draft& draft)
{
    std::vector<FieldObject>& objects = draft.level.objects;
    bool tightened = false;
    for (FieldObject& object : objects) {
        if (object.y == objects.back().y && std::ranges::count(draft.original.objects, object) == 0)
            tightened = strengthen(draft, object) || tightened;
    }
    const FieldObject weakest{.hits = 1};
    return tightened || addGuard(draft, Guard::Patrol, weakest) ||
           addGuard(draft, Guard::Pair, weakest);
}

bool takeObstacle(Draft& draft)
{
    const auto goes = [](const FieldObject& object) {
        return object.isSolid() && object.id.empty() && !object.needed && object.drop == 0;
    };
    double lowest = std::numeric_limits<double>::infinity();
    for (const FieldObject& object : draft.level.objects)
        lowest = goes(object) ? std::min(lowest, object.y) : lowest;
    return std::erase_if(draft.level.objects, [&](const FieldObject& object) {
               return goes(object) && object.y == lowest;
           }) > 0;
}

} // namespace carom
