#pragma once

#include "core/level/BrickShape.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace carom {

/// Triangles within the cube from -1 to 1, which each instance stretches to its own size.
struct Mesh {
    struct Vertex {
        glm::vec3 position;
        glm::vec3 inset; ///< In bevel widths, so that stretching leaves the bevel even.
        glm::vec3 normal;
    };

    std::vector<Vertex> vertices;
    std::vector<uint16_t> indices;
};

inline constexpr int stripsOfABentBlock = 6;
inline constexpr int stripsOfTheSky = 12;

Mesh squareMesh();
/// Has no underside, since it stands on the board. `strips` cuts it across x, so that it can bend.
Mesh bevelledBlockMesh(int strips = 1);
/// A bevelled block that is round or triangular.
Mesh shapedBlockMesh(BrickShape shape);
/// For a block whose bevel is too small to see. Its sides slope instead.
Mesh plainBlockMesh();
/// The top of a block alone, cut both ways so that light can vary over it.
Mesh sheetMesh(int strips = 8);
/// x runs round it, y up it, and z from its side in to its axis, for the cap.
Mesh poleMesh();
Mesh sphereMesh();

} // namespace carom
