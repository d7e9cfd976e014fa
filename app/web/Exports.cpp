#include "core/api/Handles.h"
#include "core/formats/carom/PackText.h"
#include "core/scene/Meshes.h"

using namespace carom;

// What the web player needs beyond the C library. It is always built with its script, so none of
// this has to stay as it is.
namespace {

/// In the order of `MeshName` in the script, whose first are the solid shapes.
const Mesh& meshAt(int32_t index)
{
    using enum BrickShape;
    static const std::array meshes{bevelledBlockMesh(),
                                   shapedBlockMesh(Round),
                                   shapedBlockMesh(TopLeft),
                                   shapedBlockMesh(TopRight),
                                   shapedBlockMesh(BottomLeft),
                                   shapedBlockMesh(BottomRight),
                                   sphereMesh(),
                                   bevelledBlockMesh(stripsOfABentBlock),
                                   squareMesh(),
                                   sheetMesh(stripsOfTheSky),
                                   poleMesh()};
    return meshes[size_t(index)];
}

} // namespace

extern "C" {

CAROM_API const float* carom_web_vertices(int32_t mesh, int32_t* count)
{
    *count = int32_t(meshAt(mesh).vertices.size());
    return &meshAt(mesh).vertices.front().position.x;
}

CAROM_API const uint16_t* carom_web_indices(int32_t mesh, int32_t* count)
{
    *count = int32_t(meshAt(mesh).indices.size());
    return meshAt(mesh).indices.data();
}

CAROM_API const char* carom_web_level_text(CaromGame* game)
{
    game->replayText = writeCarom(game->session.pack());
    return game->replayText.c_str();
}

CAROM_API double carom_web_target_step(const CaromGame* game)
{
    return targetStepOf(game->session.game());
}

CAROM_API double carom_web_longest_lead(const CaromGame* game)
{
    return statusOf(game->session.game()).longestLead;
}

CAROM_API int32_t carom_web_rules_version()
{
    return currentRulesVersion;
}
}
