#include "core/edits/parts/MirroredParts.h"

#include "core/physics/Lattice.h"

namespace carom {
namespace {

template <typename Part>
void takeIds(Part& part, const Part& from)
{
    part.id = from.id;
    if constexpr (std::is_same_v<Part, FieldObject>)
        part.to = from.to;
}

} // namespace

MirroredParts::MirroredParts(Pack& pack, int level, Mirror mirror) : m_pack(pack), m_level(level)
{
    const Level& own = pack.levels[level];
    m_middle =
        Lattice(pack.settingsOf(own), own.layout.columns(), own.layout.rows()).bounds().centre();
    if (mirror.leftRight)
        m_images.push_back({Turn::FlipLeftRight});
    if (mirror.topBottom)
        m_images.push_back({Turn::FlipTopBottom});
    if (mirror.leftRight && mirror.topBottom)
        m_images.push_back({Turn::FlipLeftRight, Turn::FlipTopBottom});
}

template <typename Part>
Part MirroredParts::imageOf(Pack& pack, Part part, const std::vector<Turn>& flips) const
{
    for (const Turn flip : flips)
        part = turnedPart(pack, std::move(part), flip, m_middle);
    return fitToSave(std::move(part));
}

template <typename Part, typename Use>
void MirroredParts::visitTwins(const std::vector<Part>& all, int index,
                               const std::vector<int>& others, Use use) const
{
    for (const std::vector<Turn>& flips : m_images) {
        Pack palette{.bricks = m_pack.bricks};
        Part image = imageOf(palette, all[index], flips);
        for (int twin = 0; twin < std::ssize(all); ++twin) {
            takeIds(image, all[twin]);
            if (image == all[twin] && std::ranges::count(others, twin) == 0) {
                use(twin, flips);
                break;
            }
        }
    }
}

Result<PartList> MirroredParts::add(const Level& parts)
{
    Result<PartList> added = addParts(m_pack, m_level, parts);
    std::vector<Vec2> taken{middleOf(parts)};
    for (const std::vector<Turn>& flips : m_images) {
        Level image = parts;
        for (const Turn flip : flips)
            turnParts(m_pack, image, flip, m_middle);
        const auto isThere = [&](Vec2 place) { return distance(place, middleOf(image)) < 1e-5; };
        if (!added || std::ranges::any_of(taken, isThere))
            continue;
        taken.push_back(middleOf(image));
        if (auto more = addParts(m_pack, m_level, image); !more)
            return more;
    }
    return added;
}

PartList MirroredParts::withTwins(PartList list) const
{
    const auto extend = [&](const auto& all, std::vector<int>& indexes) {
        for (size_t next = 0, end = indexes.size(); next < end; ++next)
            visitTwins(all, indexes[next], indexes,
                       [&](int twin, const auto& /*flips*/) { indexes.push_back(twin); });
    };
    extend(m_pack.levels[m_level].objects, list.objects);
    extend(m_pack.levels[m_level].groups, list.groups);
    return list;
}

void MirroredParts::follow(const Level& before, const PartList& changed)
{
    const auto match = [&](const auto& were, auto& are, const std::vector<int>& indexes) {
        for (const int index : indexes) {
            visitTwins(were, index, indexes, [&](int twin, const std::vector<Turn>& flips) {
                are[twin] = imageOf(m_pack, are[index], flips);
                takeIds(are[twin], were[twin]);
            });
        }
    };
    match(before.objects, m_pack.levels[m_level].objects, changed.objects);
    match(before.groups, m_pack.levels[m_level].groups, changed.groups);
}

} // namespace carom
