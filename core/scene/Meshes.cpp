#include "core/scene/Meshes.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace carom {
namespace {

Mesh::Vertex between(const Mesh::Vertex& a, const Mesh::Vertex& b, float share)
{
    return {glm::mix(a.position, b.position, share), glm::mix(a.inset, b.inset, share), a.normal};
}

/// The corners run anticlockwise, seen from outside. It is cut across its first side.
void addQuad(Mesh& mesh, const std::array<Mesh::Vertex, 4>& corners, int strips)
{
    for (int cut = 0; cut <= strips; ++cut) {
        for (const int corner : {0, 2, 3, 0, 3, 1}) {
            if (cut < strips)
                mesh.indices.push_back(uint16_t(mesh.vertices.size() + corner));
        }
        mesh.vertices.push_back(between(corners[0], corners[1], float(cut) / strips));
        mesh.vertices.push_back(between(corners[3], corners[2], float(cut) / strips));
    }
}

constexpr glm::vec3 lid{0, 0, 1};
constexpr std::array<glm::vec3, 4> outline{{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}};

Mesh::Vertex onTop(glm::vec3 corner, glm::vec3 normal)
{
    return {corner + lid, corner, normal};
}

Mesh blockMesh(int strips, bool bevelled)
{
    Mesh mesh;
    addQuad(mesh,
            {onTop(outline[0], lid), onTop(outline[1], lid), onTop(outline[2], lid),
             onTop(outline[3], lid)},
            strips);
    for (size_t side = 0; side < outline.size(); ++side) {
        const glm::vec3 a = outline[side];
        const glm::vec3 b = outline[(side + 1) % outline.size()];
        const glm::vec3 out = (a + b) / 2.0F;
        const int cuts = a.x == b.x ? 1 : strips;
        const auto rim = [bevelled](glm::vec3 corner, glm::vec3 normal) {
            return bevelled ? Mesh::Vertex{corner + lid, lid, normal} : onTop(corner, normal);
        };
        if (bevelled) {
            const glm::vec3 slope = normalize(out + lid);
            addQuad(mesh, {rim(a, slope), rim(b, slope), onTop(b, slope), onTop(a, slope)}, cuts);
        }
        addQuad(mesh, {{{a - lid, {}, out}, {b - lid, {}, out}, rim(b, out), rim(a, out)}}, cuts);
    }
    return mesh;
}

} // namespace

Mesh squareMesh()
{
    Mesh mesh;
    addQuad(mesh, {{{outline[0]}, {outline[1]}, {outline[2]}, {outline[3]}}}, 1);
    return mesh;
}

Mesh bevelledBlockMesh(int strips)
{
    return blockMesh(strips, true);
}

Mesh shapedBlockMesh(BrickShape shape)
{
    constexpr int sidesOfADisc = 24;
    std::vector<glm::vec3> corners;
    std::vector<glm::vec3> insets;
    if (shape == BrickShape::Round) {
        for (int side = 0; side < sidesOfADisc; ++side) {
            const double angle = 2 * std::numbers::pi * side / sidesOfADisc;
            corners.emplace_back(std::cos(angle), std::sin(angle), 0);
        }
        insets = corners;
    } else {
        // A sharp corner has to come in further, for the long side's bevel to be as wide.
        const glm::vec3 square(squareCornerOf(shape), 0);
        for (const glm::vec3 corner : outline) {
            if (corner == -square)
                continue;
            corners.push_back(corner);
            insets.push_back(corner + (corner - square) * 0.7F);
        }
    }

    Mesh mesh;
    for (size_t corner = 0; corner < corners.size(); ++corner) {
        mesh.vertices.push_back({corners[corner] + lid, insets[corner], lid});
        if (corner >= 2)
            mesh.indices.insert(mesh.indices.end(), {0, uint16_t(corner - 1), uint16_t(corner)});
    }
    for (size_t first = 0; first < corners.size(); ++first) {
        const size_t second = (first + 1) % corners.size();
        const glm::vec3 a = corners[first];
        const glm::vec3 b = corners[second];
        const glm::vec3 out = normalize(cross(b - a, lid));
        const glm::vec3 slope = normalize(out + lid);
        addQuad(mesh,
                {{{a + lid, lid, slope},
                  {b + lid, lid, slope},
                  {b + lid, insets[second], slope},
                  {a + lid, insets[first], slope}}},
                1);
        addQuad(
            mesh,
            {{{a - lid, {}, out}, {b - lid, {}, out}, {b + lid, lid, out}, {a + lid, lid, out}}},
            1);
    }
    return mesh;
}

Mesh plainBlockMesh()
{
    return blockMesh(1, false);
}

Mesh sheetMesh(int strips)
{
    const auto at = [strips](float x, int cut) {
        return Mesh::Vertex{{x, 2 * float(cut) / strips - 1, 1}, {}, lid};
    };
    Mesh mesh;
    for (int cut = 0; cut < strips; ++cut)
        addQuad(mesh, {at(-1, cut), at(1, cut), at(1, cut + 1), at(-1, cut + 1)}, strips);
    return mesh;
}

Mesh poleMesh()
{
    constexpr int strips = 40;
    constexpr int bands = 10;
    const auto side = [](float x, int band) {
        return Mesh::Vertex{{x, 2 * float(band) / bands - 1, 0}};
    };
    const auto cap = [](float x, float inward) { return Mesh::Vertex{{x, 1, inward}, {}, lid}; };
    Mesh mesh;
    for (int band = 0; band < bands; ++band)
        addQuad(mesh, {side(-1, band), side(1, band), side(1, band + 1), side(-1, band + 1)},
                strips);
    addQuad(mesh, {cap(-1, 0), cap(1, 0), cap(1, 1), cap(-1, 1)}, strips);
    return mesh;
}

Mesh sphereMesh()
{
    constexpr int rings = 12;
    constexpr int slices = 24;
    Mesh mesh;
    for (int ring = 0; ring <= rings; ++ring) {
        for (int slice = 0; slice < slices; ++slice) {
            const double down = std::numbers::pi * ring / rings;
            const double round = 2 * std::numbers::pi * slice / slices;
            const glm::vec3 point(std::sin(down) * std::cos(round),
                                  std::sin(down) * std::sin(round), std::cos(down));
            mesh.vertices.push_back({point, {}, point});
            if (ring == rings)
                continue;
            const int here = ring * slices + slice;
            const int next = ring * slices + (slice + 1) % slices;
            for (const int index : {here, here + slices, next, next, here + slices, next + slices})
                mesh.indices.push_back(uint16_t(index));
        }
    }
    return mesh;
}

} // namespace carom
