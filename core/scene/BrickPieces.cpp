#include "core/scene/BrickPieces.h"

#include "core/scene/Looks.h"

namespace carom {

std::optional<Piece> BrickPieces::at(int index, const Box& box)
{
    const Tile tile = m_wall.allTiles()[index];
    if (tile == noTile)
        return std::nullopt;
    const bool ghost = m_wall.hidden(index);
    if (ghost && !m_scene.options.editing)
        return std::nullopt;

    const BrickKind& kind = m_wall.kind(tile);
    const int cracks = cracksAfter(m_wall.damage()[index], kind.hits);
    std::optional<int>& known = m_decals[tile - 1][cracks];
    if (!known) {
        Decal decal = decalOf(kind, tile, m_aspect);
        if (m_scene.projection) {
            decal.aspect = m_aspect;
            decal.shape = BrickShape::Box;
        }
        decal.cracks = cracks;
        // On a tower the indestructible is the usual, and rivets everywhere would only be noise.
        if (m_scene.projection && decal.finish == Decal::Finish::Metal)
            decal.finish = Decal::Finish::Plain;
        known = m_scene.indexOf(decal);
    }
    const BrickShape shape = m_scene.projection ? BrickShape::Box : kind.shape;
    return Piece{.box = shape == BrickShape::Round
                            ? Box{box.centre(), box.centre()}.grown(BrickOutline{box}.radius())
                            : box,
                 .color = ghost ? dimmed(colorOf(kind), 0.45) : colorOf(kind),
                 .decal = *known,
                 .height = ghost && !m_scene.projection ? 0.3F : 1,
                 .outline = shape};
}

void addDropBadge(std::vector<Piece>& pieces, Scene& scene, const PowerUp& powerUp,
                  const Box& brick, float angle, Layer editing)
{
    const double side =
        std::min(brick.size().x, brick.size().y) * (editing == Layer::Drops ? 0.9 : 0.72);
    const Vec2 half = Vec2(std::min(side * 1.3, brick.size().x * 0.9), side) / 2.0;
    // On a dark plate, so that it shows on a brick of its own colour.
    pieces.push_back(
        {.box = {brick.centre() - half - side * 0.09, brick.centre() + half + side * 0.09},
         .color = backdropColor,
         .height = 0.06F,
         .base = 1,
         .angle = angle});
    pieces.push_back({.box = {brick.centre() - half, brick.centre() + half},
                      .color = colorOf(powerUp),
                      .decal = scene.indexOf(decalOf(powerUp, half.x / half.y)),
                      .glow = 0.4F,
                      .height = 0.16F,
                      .base = 1,
                      .angle = angle});
}

void addPaintedDrops(Scene& scene, const Game& game, const CellGrid& drops, Layer editing)
{
    if (editing == Layer::Drops) {
        for (Piece& piece : scene.fixtures)
            piece.color = piece.decal < 0 ? piece.color : dimmed(piece.color, 0.4);
    }
    for (int index = 0; index < std::ssize(drops.tiles()); ++index) {
        if (const Tile tile = drops.tiles()[index]; tile != noTile)
            addDropBadge(scene.fixtures, scene, game.powerUps()[tile - 1],
                         game.bricks().lattice().brickBox(drops.cellAt(index)), 0, editing);
    }
}

} // namespace carom
