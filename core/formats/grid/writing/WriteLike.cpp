#include "core/formats/grid/writing/WriteLike.h"

#include "core/base/Text.h"
#include "core/formats/GameExport.h"
#include "core/formats/grid/json/BrickList.h"
#include "core/formats/grid/writing/LikeFile.h"
#include "core/formats/grid/writing/Rewrite.h"
#include "core/formats/tokens/Words.h"

namespace carom {

using namespace grid;
using std::filesystem::path;

namespace {

bool isThere(const path& file)
{
    std::error_code error;
    return exists(symlink_status(file, error));
}

/// Decides which file each level goes to. Files are named by their paths from the model's folder.
class Planner {
public:
    Planner(const Pack& pack, const path& like, const path& target, const ImportOptions& options)
        : m_pack(pack), m_like(like), m_target(target), m_options(options),
          m_homes(pack.levels.size())
    {
        m_done.origins.resize(pack.levels.size());
        for (const Level& level : pack.levels)
            m_keys[level.origin.file].insert(level.origin.key);
    }

    Result<LikeExport> run()
    {
        std::error_code error;
        return (is_directory(m_like, error) ? planFolder() : planFile()).map([&] {
            return write();
        });
    }

private:
    int levelCount() const { return int(m_pack.levels.size()); }

    Result<LikeFile> open(const path& file, const std::string& name) const
    {
        const auto known = m_pack.origin.files.find(name);
        return LikeFile::open(
            file, known == m_pack.origin.files.end() ? nullptr : &known->second, m_options,
            m_keys.contains(name) && !name.empty() ? m_keys.at(name) : std::set<std::string>());
    }

    void claimOwnGrids()
    {
        for (int level = 0; level < levelCount(); ++level) {
            const LevelOrigin& origin = m_pack.levels[level].origin;
            const auto file = m_files.find(origin.file);
            if (const auto grid =
                    file == m_files.end() ? std::nullopt : file->second.findGrid(origin)) {
                file->second.claim(*grid, level);
                m_homes[level] = origin.file;
            }
        }
    }

    Result<void> planFolder()
    {
        m_likeFolder = m_like;
        m_targetFolder = m_target;
        for (const auto& [name, keys] : m_keys) {
            const path relative = path(name).lexically_normal();
            if (!m_pack.origin.files.contains(name))
                continue;
            if (relative.empty() || relative.has_root_path() || *relative.begin() == "..")
                return failure("bad-value", {CAROM_TR("\"%1\" is not a path inside the folder"),
                                             {excerpt(name)}});
            if (!isThere(m_like / name))
                continue;
            auto file = open(m_like / name, name);
            if (!file)
                return tl::unexpected(file.error());
            m_files.emplace(name, std::move(*file));
        }
        claimOwnGrids();
        return placeNewLevels();
    }

    /// Of the pack's files, the one with the longest path that the model's path ends in.
    std::string nameOfModel() const
    {
        std::string found;
        for (const auto& [name, reading] : m_pack.origin.files) {
            if (m_like.generic_string().ends_with('/' + name) && name.size() > found.size())
                found = name;
        }
        // A pack of one file is written like any copy of it.
        return found.empty() && m_pack.origin.files.size() == 1 &&
                       m_pack.origin.files.begin()->second.hash == hashOnDisk()
                   ? m_pack.origin.files.begin()->first
                   : found;
    }

    std::string hashOnDisk() const
    {
        const auto file = LikeFile::open(m_like, nullptr, m_options, {});
        return file ? file->model().reading.hash : "";
    }

    Result<void> planFile()
    {
        const std::string own = nameOfModel();
        auto model = open(m_like, own);
        if (!model)
            return tl::unexpected(model.error());
        const bool isHome =
            !own.empty() && m_keys.contains(own) && m_keys.size() - m_keys.count("") == 1;
        const std::string name = isHome ? own : m_target.filename().string();
        m_likeFolder = m_like.parent_path();
        m_targetFolder = m_target.parent_path();
        m_targets[name] = m_target;
        if (!isHome && !holdsSeveral(model->model()) && levelCount() > 1)
            return copyForEachLevel(*model);
        LikeFile& file = m_files.emplace(name, std::move(*model)).first->second;
        if (isHome)
            claimOwnGrids();
        for (int level = 0;
             !isHome && level < std::min(levelCount(), int(file.model().grids.size())); ++level) {
            file.claim(level, level);
            m_homes[level] = name;
        }
        return placeNewLevels();
    }

    Result<void> copyForEachLevel(const LikeFile& model)
    {
        for (int level = 0; level < levelCount(); ++level) {
            auto copy = model.copyFor(m_pack, level, level);
            if (!copy)
                return tl::unexpected(copy.error());
            m_files.emplace(ExportPaths{m_target}.ofLevel(level, levelCount()).filename().string(),
                            std::move(*copy));
        }
        return {};
    }

    Result<void> placeNewLevels()
    {
        const auto firstHome = std::ranges::find_if_not(m_homes, &std::string::empty);
        if (firstHome == m_homes.end())
            return tl::unexpected(
                Problem{.code = "export-like",
                        .message = {CAROM_TR(
                            "none of the pack's levels has come from a grid that is here")},
                        .file = m_like.string()});
        std::string neighbour = *firstHome;
        for (int level = 0; level < levelCount(); ++level) {
            const std::string& from = m_pack.levels[level].origin.file;
            if (!m_homes[level].empty()) {
                neighbour = m_homes[level];
            } else if (!from.empty() && !m_pack.origin.files.contains(from)) {
                m_done.losses.push_back(loss(
                    "export-level",
                    {CAROM_TR("only grids in text, CSV and JSON are written back, and not \"%1\""),
                     {excerpt(from)}},
                    level, Severity::Error));
            } else if (auto placed = placeBeside(neighbour, level); !placed) {
                return placed;
            }
        }
        return {};
    }

    Result<void> placeBeside(const std::string& neighbour, int level)
    {
        LikeFile& model = m_files.at(neighbour);
        if (holdsSeveral(model.model())) {
            // An earlier export may have put it there, without the pack being told.
            const auto grid = model.findGridLike(m_pack, level);
            if (grid)
                model.claim(*grid, level);
            return grid ? Result<void>() : model.append(m_pack, level);
        }
        const path first =
            m_targets.contains(neighbour) ? m_targets.at(neighbour).filename() : path(neighbour);
        const std::string& own = m_pack.levels[level].origin.file;
        // One whose file has gone from the folder gets it back.
        std::string name = m_like == m_likeFolder ? own : "";
        int steps = 0;
        for (std::string stem = first.stem().string(); name.empty() || !isFree(name, level);
             ++steps) {
            stem = nextName(stem);
            name = (first.parent_path() / (stem + first.extension().string())).generic_string();
        }
        return model.copyFor(m_pack, level, steps).map([&](LikeFile copy) {
            m_files.emplace(name, std::move(copy));
        });
    }

    /// No file is replaced that is not the level's own, unless it has the level's cells already.
    bool isFree(const std::string& name, int level) const
    {
        if (m_files.contains(name) ||
            (m_keys.contains(name) && m_pack.levels[level].origin.file != name))
            return false;
        return std::ranges::all_of(
            std::array{m_likeFolder / name, m_targetFolder / name}, [&](const path& file) {
                const auto other =
                    isThere(file) ? LikeFile::open(file, nullptr, m_options, {}) : failure("", {});
                return !isThere(file) || (other && other->model().grids.size() == 1 &&
                                          other->findGridLike(m_pack, level));
            });
    }

    LikeExport write()
    {
        Pack unwritten = m_pack;
        for (const auto& [name, file] : m_files)
            file.write(m_pack,
                       m_targets.contains(name) ? m_targets.at(name) : m_targetFolder / name, name,
                       m_done, unwritten);
        for (BrickKind& kind : unwritten.bricks) {
            if (const auto inToken = describedToken(kind.token).kind;
                inToken && inToken->properties == kind.properties)
                kind.properties.clear();
        }
        listLostMedia({}, unwritten, m_done.losses);
        return std::move(m_done);
    }

    const Pack& m_pack;
    const path& m_like;
    const path& m_target;
    const ImportOptions& m_options;
    path m_likeFolder;
    path m_targetFolder;
    std::map<std::string, std::set<std::string>> m_keys; ///< Of the levels, by their files.
    std::map<std::string, LikeFile> m_files;
    std::map<std::string, path> m_targets; ///< Of those that do not go by their names.
    std::vector<std::string> m_homes;      ///< The file of each level that has its grid in one.
    LikeExport m_done;
};

} // namespace

Result<void> LikeExport::checkTokens(const Pack& pack) const
{
    std::vector<std::string> names;
    for (const Tile tile : tokenless) {
        if (tile != noTile)
            names.push_back(pack.kind(tile).name.empty() ? toUtf8(pack.kind(tile).key)
                                                         : pack.kind(tile).name);
    }
    if (!names.empty())
        return failure(
            "no-token",
            {CAROM_TR(
                 "these kinds have no token that the file can hold, so nothing is written: %1"),
             {listOfNames(names)}});
    if (!tokenless.empty())
        return failure(
            "no-token",
            {CAROM_TR("the file cannot hold the empty cell's token, so nothing is written")});
    return {};
}

void LikeExport::noteOrigins(Pack& pack) const
{
    for (size_t level = 0; level < origins.size(); ++level) {
        if (!origins[level].file.empty())
            pack.levels[level].origin = origins[level];
    }
    for (const auto& [name, reading] : readings)
        pack.origin.files[name] = reading;
}

Result<LikeExport> writeLike(const Pack& pack, const path& like, const path& target,
                             const ImportOptions& options)
{
    return Planner(pack, like, target, options).run();
}

} // namespace carom
