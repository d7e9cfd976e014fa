#pragma once

#include "core/game/Game.h"
#include "core/scene/Scene.h"

#include <array>

namespace carom {

/// Makes the pieces for a wall's bricks, looking up each kind's decals only once.
class BrickPieces {
public:
    BrickPieces(Scene& scene, const BrickWall& wall, double aspect)
        : m_scene(scene), m_wall(wall), m_aspect(aspect), m_decals(wall.kinds().size())
    {
    }

    /// Nothing for an empty cell, or for a brick that the player is not to see.
    std::optional<Piece> at(int index)
    {
        return at(index, m_wall.lattice().brickBox(m_wall.lattice().cellOf(index)));
    }
    /// For a cell that is not on the layout's lattice.
    std::optional<Piece> at(int index, const Box& box);

    /// Those of the kinds that the wall has or can grow, at any damage.
    void addAllDecals();

private:
    int decalAt(Tile tile, int cracks);

    Scene& m_scene;
    const BrickWall& m_wall;
    double m_aspect;
    std::vector<std::array<std::optional<int>, Decal::mostCracks + 1>> m_decals;
};

/// A medal with a green rim if it helps, and on a red star if it harms. It takes the square box,
/// the height, the base and the angle of `place`.
void addDrop(std::vector<Piece>& pieces, Scene& scene, const PowerUp& powerUp, const Piece& place);

/// A drop as a badge on the brick that has that box and angle.
void addDropBadge(std::vector<Piece>& pieces, Scene& scene, const PowerUp& powerUp,
                  const Box& brick, float angle, Layer editing);

/// Adds the level's painted drops to the fixtures, as badges on their cells. While they are the
/// layer being edited, the bricks are dimmed.
void addPaintedDrops(Scene& scene, const Game& game, const CellGrid& drops, Layer editing);

} // namespace carom
