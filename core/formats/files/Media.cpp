#include "core/formats/files/Media.h"

#include "core/base/Text.h"

namespace carom {

Result<std::filesystem::path> findMedia(const std::filesystem::path& packFile,
                                        const std::string& name, const std::string& key)
{
    std::string relative = name;
    std::ranges::replace(relative, '\\', '/');
    if (std::filesystem::path(relative).is_absolute()) {
        return tl::unexpected(mediaWarning(
            CAROM_TR("\"%1\" is not a path from the pack's folder; the built-in one is used"), name,
            key));
    }
    const std::filesystem::path path = packFile.parent_path() / relative;
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) {
        return tl::unexpected(
            mediaWarning(CAROM_TR("there is no file \"%1\"; the built-in one is used"), name, key));
    }
    return path;
}

Problem mediaWarning(const char* cause, const std::string& name, const std::string& key)
{
    return {.code = "bad-media",
            .message = {cause, {excerpt(name)}},
            .severity = Severity::Warning,
            .key = key};
}

std::string textureKeyOf(const BrickKind& kind)
{
    return "bricks." + toUtf8(kind.key) + ".texture";
}

std::vector<Problem> missingMedia(const Pack& pack, const std::filesystem::path& packFile)
{
    std::vector<Problem> warnings;
    const auto check = [&](const std::string& name, const std::string& key) {
        if (name.empty())
            return;
        if (const auto found = findMedia(packFile, name, key); !found)
            warnings.push_back(found.error());
    };
    check(pack.music, "music");
    check(pack.background, "background");
    forEachTexture(pack, check);
    return warnings;
}

void moveMediaPaths(Pack& pack, const std::filesystem::path& from, const std::filesystem::path& to)
{
    const auto rename = [&](std::string& name) {
        if (const auto found = findMedia(from, name, "");
            !from.empty() && found && !findMedia(to, name, ""))
            name = found->lexically_normal().lexically_relative(to.parent_path()).generic_string();
    };
    rename(pack.music);
    rename(pack.background);
    forEachTexture(pack, [&](std::string& name, const std::string& /*key*/) { rename(name); });
    if (const auto folder = originFolder(pack, from);
        !pack.origin.files.empty() && folder.is_absolute())
        pack.origin.folder = folder.lexically_proximate(to.parent_path()).generic_string();
}

std::filesystem::path originFolder(const Pack& pack, const std::filesystem::path& packFile)
{
    // By way of a file in it, which leaves no slash at the end.
    return (packFile.parent_path() / pack.origin.folder / "file").lexically_normal().parent_path();
}

} // namespace carom
