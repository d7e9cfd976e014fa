#include "core/scene/GroupPieces.h"

#include "core/scene/BrickPieces.h"

namespace carom {

void addGroups(Scene& scene, const Game& game, double time)
{
    const GroupField& groups = game.groups();
    const BrickWall& wall = game.bricks();
    for (int group = 0; group < groups.size(); ++group) {
        const bool ghost = !groups.shown(group);
        if (wall.bricksLeftIn(group) == 0 || (ghost && !scene.options.editing))
            continue;
        const GroupShape& shape = groups.shape(group);
        const Box brick = shape.brick();
        const Placement placed = groups.placementAt(group, time);
        BrickPieces bricks(scene, wall, brick.size().x / brick.size().y);
        for (auto [index, end] = wall.rangeOf(group); index < end; ++index) {
            if (wall.allTiles()[index] == noTile)
                continue;
            const Placement cell = placed.toField(shape.placementOf(wall.cellOf(index)));
            auto piece = bricks.at(index, {cell.centre + brick.low, cell.centre + brick.high});
            if (!piece)
                continue;
            piece->angle = angleOf(rightOf(cell.frame.normal));
            if (ghost) {
                piece->color = dimmed(piece->color, 0.35);
                piece->height = 0.25F;
            }
            // Under whatever is solid in the same place.
            scene.actors.insert(ghost ? scene.actors.begin() : scene.actors.end(), *piece);
        }
    }
}

void addGroupsDrops(Scene& scene, const Game& game, Layer editing)
{
    for (int group = 0; group < game.groups().size(); ++group) {
        const CellGrid& drops = game.groups().info(group).drops;
        for (int cell = 0; cell < std::ssize(drops.tiles()); ++cell) {
            if (drops.tiles()[cell] == noTile)
                continue;
            const auto [box, angle] =
                pieceBoxOf(game, game.bricks().indexOf(group, drops.cellAt(cell)), game.time());
            addDropBadge(scene.actors, scene, game.powerUps()[drops.tiles()[cell] - 1], box, angle,
                         editing);
        }
    }
}

std::pair<Box, float> pieceBoxOf(const Game& game, int index, double time)
{
    const Placement cell = game.placementOfCell(index, time);
    const Box brick = game.boxInCell(index);
    return {{cell.centre + brick.low, cell.centre + brick.high},
            angleOf(rightOf(cell.frame.normal))};
}

} // namespace carom
