#pragma once

#include "core/edits/drawing/Shapes.h"
#include "core/edits/parts/Parts.h"

namespace carom {

/// Keeps a level's parts symmetric, about the middle of its grid. A part's twin is one that is its
/// mirror image in all but its ids.
class MirroredParts {
public:
    /// `level` is an index into `pack.levels`.
    MirroredParts(Pack& pack, int level, Mirror mirror);

    /// Adds the parts and their images, but for those that are their own. Returns the former.
    Result<PartList> add(const Level& parts);
    /// Those parts, and their twins.
    PartList withTwins(PartList list) const;
    /// After those parts have been changed from what they were in `before`, changes their twins to
    /// match.
    void follow(const Level& before, const PartList& changed);

private:
    template <typename Part>
    Part imageOf(Pack& pack, Part part, const std::vector<Turn>& flips) const;
    /// Calls `use(twin, flips)` for each of the part's twins that is not among `others`.
    template <typename Part, typename Use>
    void visitTwins(const std::vector<Part>& all, int index, const std::vector<int>& others,
                    Use use) const;

    Pack& m_pack;
    int m_level;
    Vec2 m_middle;
    std::vector<std::vector<Turn>> m_images; ///< The flips that lead to each.
};

} // namespace carom
