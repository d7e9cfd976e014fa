#pragma once

#include "core/base/Text.h"
#include "core/level/Pack.h"

#include <filesystem>

/// The music and pictures that a pack names.
namespace carom {

/// Where the file `name`, named under `key` in the pack at `packFile`, lies. If it cannot be used
/// the problem is a warning, since ours is used in its place.
Result<std::filesystem::path> findMedia(const std::filesystem::path& packFile,
                                        const std::string& name, const std::string& key);

/// A warning that the file `name` cannot be used. `cause` has a %1 for the name.
Problem mediaWarning(const char* cause, const std::string& name, const std::string& key);

std::string textureKeyOf(const BrickKind& kind);

/// Calls `visit` with the name and the key of each picture that lies on a piece.
template <typename AnyPack, typename Visit>
void forEachTexture(AnyPack& pack, Visit visit)
{
    for (auto& kind : pack.bricks)
        visit(kind.texture, textureKeyOf(kind));
    for (auto& powerUp : pack.powerUps)
        visit(powerUp.texture, "powerUps." + toUtf8(powerUp.key) + ".texture");
    for (size_t part = 0; part < pack.textures.size(); ++part)
        visit(pack.textures[part], partTextureKeys[part]);
}

std::vector<Problem> missingMedia(const Pack& pack, const std::filesystem::path& packFile);

/// For a pack that moves from the file `from` to the file `to`, both absolute: renames the media
/// that it would no longer find, and the folder that its levels were imported from.
void moveMediaPaths(Pack& pack, const std::filesystem::path& from, const std::filesystem::path& to);

/// The folder that the pack's levels were imported from, if the pack lies in `packFile`.
std::filesystem::path originFolder(const Pack& pack, const std::filesystem::path& packFile);

} // namespace carom
