#pragma once

#include "core/formats/grid/model/GridFile.h"
#include "core/formats/grid/writing/WriteLike.h"

namespace carom::grid {

/// One file in the making: a model, and the levels that take its grids' places.
class LikeFile {
public:
    /// `known` is how it was read before, or null. `keys` are those that its levels stood under.
    static Result<LikeFile> open(const std::filesystem::path& path, const OriginFile* known,
                                 ImportOptions options, const std::set<std::string>& keys);

    const GridFile& model() const { return m_model; }
    bool isClaimed(size_t grid) const { return m_levels.contains(grid); }
    /// The grid that a level has come from, if it is still there and free.
    std::optional<size_t> findGrid(const LevelOrigin& origin) const;
    /// A free one that has the level's cells already.
    std::optional<size_t> findGridLike(const Pack& pack, int level) const;
    void claim(size_t grid, int level) { m_levels[grid] = level; }

    /// Adds a grid to a file that holds several, and claims it.
    Result<void> append(const Pack& pack, int level);
    /// A new file for that level, `steps` on from this one.
    Result<LikeFile> copyFor(const Pack& pack, int level, int steps) const;

    /// Adds the file and all that there is to say of it. `name` is its path from the pack's origin.
    /// Custom properties that it holds are taken out of `unwritten`, a copy of the pack.
    void write(const Pack& pack, const std::filesystem::path& target, const std::string& name,
               LikeExport& done, Pack& unwritten) const;

private:
    Result<GridFile> scan(std::string_view bytes) const;
    Result<void> replaceText(const std::string& text);
    bool readsBack(const Pack& pack, const std::string& bytes) const;

    std::filesystem::path m_path;
    std::string m_bytes;
    std::string m_hashOnDisk; ///< Empty for a new file.
    std::optional<OriginFile> m_known;
    ImportOptions m_options;
    GridFile m_model;
    std::map<size_t, int> m_levels; ///< By grid.
};

} // namespace carom::grid
