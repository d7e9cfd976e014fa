#include "core/lab/suggest/Differences.h"

#include "core/base/Text.h"

namespace carom {
namespace {

template <typename Entry>
std::string titleOf(const Entry& entry)
{
    return entry.name.empty() ? toUtf8(entry.key) : excerpt(entry.name);
}

void addCount(std::vector<Message>& words, int64_t change, const char* more, const char* fewer,
              std::string what = {})
{
    if (change != 0)
        words.push_back(
            {change > 0 ? more : fewer, {std::to_string(std::abs(change)), std::move(what)}});
}

} // namespace

std::vector<Cell> changedCells(const Level& before, const Level& after)
{
    std::vector<Cell> cells;
    for (int index = 0; index < std::ssize(after.layout.tiles()); ++index) {
        const Cell cell = after.layout.cellAt(index);
        if (before.layout.at(cell) != after.layout.at(cell) ||
            before.drops.at(cell) != after.drops.at(cell))
            cells.push_back(cell);
    }
    return cells;
}

std::vector<FieldObject> objectsOnlyIn(const Level& level, const Level& other)
{
    std::vector<FieldObject> objects = level.objects;
    std::erase_if(objects, [&](const FieldObject& object) {
        return std::ranges::count(other.objects, object) > 0;
    });
    return objects;
}

Box reachOf(const FieldObject& object)
{
    Box box{object.position(), object.position()};
    for (const PathPoint& point : object.path)
        box = box.including(point.at);
    const Vec2 half =
        object.type == ObjectType::Barrier ? glm::abs(object.halfSpan()) : Vec2(object.radius);
    return {box.low - half, box.high + half};
}

std::vector<Message> differences(const Pack& pack, const Level& before, const Level& after)
{
    int added = 0;
    int removed = 0;
    std::map<Tile, int> turnedInto;
    for (const Cell cell : changedCells(before, after)) {
        const Tile was = before.layout.at(cell);
        const Tile is = after.layout.at(cell);
        if (was != is)
            ++(was == noTile ? added : is == noTile ? removed : turnedInto[is]);
    }
    std::vector<Message> words;
    for (const int change : {added, -removed})
        addCount(words, change, CAROM_TR("Bricks added: %1"), CAROM_TR("Bricks removed: %1"));
    for (const auto& [tile, count] : turnedInto)
        words.push_back(
            {CAROM_TR("Turned into %2: %1"), {std::to_string(count), titleOf(pack.kind(tile))}});
    const auto dropsBefore = before.tileCounts(Layer::Drops);
    const auto dropsAfter = after.tileCounts(Layer::Drops);
    for (size_t tile = 1; tile <= pack.powerUps.size(); ++tile)
        addCount(words, dropsAfter[tile] - dropsBefore[tile], CAROM_TR("Drops of %2 added: %1"),
                 CAROM_TR("Drops of %2 removed: %1"), titleOf(pack.powerUp(Tile(tile))));
    const std::vector<FieldObject> floaters = objectsOnlyIn(after, before);
    const auto bumpers = std::ranges::count(floaters, Path(), &FieldObject::path);
    for (const auto& [count, text] :
         {std::pair<int64_t, const char*>{std::ssize(floaters) - bumpers,
                                          CAROM_TR("Patrolling floaters added: %1")},
          {bumpers, CAROM_TR("Floaters added: %1")},
          {std::ssize(objectsOnlyIn(before, after)), CAROM_TR("Obstacles removed: %1")}})
        addCount(words, count, text, text);
    addCount(words, std::ssize(pack.spinOf(after)) - std::ssize(pack.spinOf(before)),
             CAROM_TR("Floors set spinning: %1"), CAROM_TR("Floors stopped: %1"));
    return words;
}

} // namespace carom
