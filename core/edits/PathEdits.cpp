#include "core/edits/PathEdits.h"

#include "core/base/Limits.h"

#include <algorithm>

namespace carom {
namespace {

/// To a thousandth, so that the file stays easy to read.
PathPoint tidyPoint(Vec2 at)
{
    const auto tidy = [](double value) {
        return double(int64_t(value * 1000 + (value < 0 ? -0.5 : 0.5))) / 1000;
    };
    return {.at = {tidy(at.x), tidy(at.y)}};
}

} // namespace

Path PathShape::fittedTo(const Settings& settings) const
{
    const double rise = std::min(settings.field.width, settings.field.height) / 8;
    Path path;
    for (const double height : heights) {
        const double share = double(path.size()) / double(heights.size() - 1);
        path.push_back(
            tidyPoint({share * settings.field.width, settings.paddle.y + height * rise}));
    }
    return path;
}

std::span<const PathShape> pathShapes()
{
    static const std::vector<PathShape> shapes{{CAROM_TR("Straight"), {}},
                                               {CAROM_TR("Bowl"), {1, 0.25, 0, 0.25, 1}},
                                               {CAROM_TR("Hill"), {0, 0.75, 1, 0.75, 0}},
                                               {CAROM_TR("Wave"), {0.6, 0, 0.6, 0, 0.6}},
                                               {CAROM_TR("Ramp"), {0, 0.5, 1}}};
    return shapes;
}

Result<void> changePaddlePath(Pack& pack, int level, Path path, Scope scope)
{
    const auto x = [](const PathPoint& point) { return point.at.x; };
    if (std::ranges::adjacent_find(path, std::greater_equal(), x) != path.end())
        return failure(
            "bad-path",
            {CAROM_TR("each point of the path must lie to the right of the one before")});
    std::optional<Path>& own = pack.levels[level].paddlePath;
    if (own || (scope == Scope::Level && path != pack.paddlePath))
        own = std::move(path);
    else
        pack.paddlePath = std::move(path);
    return {};
}

Result<void> addPaddlePoint(Path& path, const Settings& settings)
{
    if (path.size() < 2) {
        Settings level = settings;
        level.paddle.y = path.empty() ? settings.paddle.y : path.front().at.y;
        path = PathShape{"", {0, 0, 0}}.fittedTo(level);
        return {};
    }
    return limits::check(limits::pathPoints, path.size() + 1).map([&] {
        int next = 1;
        const auto step = [&](int end) { return path[end].at.x - path[end - 1].at.x; };
        for (int end = 2; end < std::ssize(path); ++end)
            next = step(end) > step(next) ? end : next;
        const Vec2 from = path[next - 1].at;
        const Vec2 to = path[next].at;
        const PathPoint middle = tidyPoint((from + to) / 2.0);
        if (from.x < middle.at.x && middle.at.x < to.x)
            path.insert(path.begin() + next, middle);
    });
}

void removePaddlePoint(Path& path, int index)
{
    path.erase(path.begin() + index);
    if (path.size() < 2)
        path.clear();
}

Result<void> addFloaterPoint(Path& path, Vec2 start, const Settings& settings)
{
    return limits::check(limits::pathPoints, path.size() + 1).map([&] {
        // Across and up by turns, each time toward the middle, where there is room.
        const int axis = int(path.size() % 2);
        const double size = axis == 0 ? settings.field.width : settings.field.height;
        Vec2 at = path.empty() ? start : path.back().at;
        at[axis] += (at[axis] < size / 2 ? size : -size) / 4;
        path.push_back(tidyPoint(at));
    });
}

} // namespace carom
