#include "core/edits/LevelOrder.h"

#include "core/edits/PackEdits.h"

#include <numeric>

namespace carom {

Result<void> removeLevels(Pack& pack, std::span<const int> levels)
{
    std::vector<Level> all = pack.levels;
    for (size_t index = levels.size(); index-- > 0;) {
        if (auto removed = removeLevel(pack, levels[index]); !removed) {
            pack.levels = std::move(all);
            return removed;
        }
    }
    return {};
}

std::vector<int> gatherLevels(Pack& pack, std::span<const int> levels, int before)
{
    std::vector<Level> moved;
    std::vector<Level> others;
    for (int index = 0; index < std::ssize(pack.levels); ++index) {
        (std::ranges::binary_search(levels, index) ? moved : others)
            .push_back(std::move(pack.levels[index]));
    }
    const int first = before - int(std::ranges::lower_bound(levels, before) - levels.begin());
    others.insert(others.begin() + first, moved.begin(), moved.end());
    pack.levels = std::move(others);

    std::vector<int> places(levels.size());
    std::iota(places.begin(), places.end(), first);
    return places;
}

std::vector<int> shiftLevels(Pack& pack, std::span<const int> levels, int step)
{
    std::vector<int> places(levels.begin(), levels.end());
    int blocked = step < 0 ? -1 : int(pack.levels.size());
    for (size_t turn = 0; turn < places.size(); ++turn) {
        int& place = places[step < 0 ? turn : places.size() - 1 - turn];
        if (place + step != blocked) {
            std::swap(pack.levels[place], pack.levels[place + step]);
            place += step;
        }
        blocked = place;
    }
    return places;
}

} // namespace carom
