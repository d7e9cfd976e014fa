#include "core/lab/balance/BalanceAxes.h"

#include "core/checks/Checks.h"
#include "core/level/GameProfile.h"

namespace carom {

std::vector<Axis> settingsToBalance(const Pack& pack, const Level& level)
{
    std::vector<Axis> axes = Axis::allOf(pack, level);
    // The field and the grid are the picture.
    std::erase_if(axes, [](const Axis& axis) {
        return !axis.setting || axis.key().starts_with("field.") || axis.key().starts_with("grid.");
    });
    return axes;
}

Result<std::vector<std::vector<Axis>>> axesToBalance(const Pack& pack,
                                                     std::span<const std::string> texts)
{
    std::vector<std::vector<Axis>> all(pack.levels.size());
    for (size_t level = 0; level < all.size() && texts.empty(); ++level) {
        for (const char* key : profileOf(pack.settingsOf(pack.levels[level]).mode).balancedBy)
            all[level].push_back(Axis::parse(key, false, pack, pack.levels[level]).value());
    }
    for (const std::string& text : texts) {
        std::optional<Problem> refusal;
        bool used = false;
        for (size_t level = 0; level < all.size(); ++level) {
            const auto axis = Axis::parse(text, false, pack, pack.levels[level]);
            if (!axis) {
                refusal = refusal.value_or(axis.error());
                continue;
            }
            if (!axis->setting && axis->part.holder < Holder::Object)
                return failure(
                    "bad-value",
                    {"%1 holds for the whole pack, so it cannot balance one level against another",
                     {axis->key()}});
            if (std::ranges::any_of(
                    all[level], [&](const Axis& other) { return other.variesTheSameAs(*axis); }))
                return failure("bad-value", {"%1 is given twice", {axis->key()}});
            all[level].push_back(*axis);
            used = true;
        }
        if (!used)
            return tl::unexpected(*refusal);
    }
    // Whole numbers are too coarse for the fine work, and a speed that jumps about is felt most.
    for (std::vector<Axis>& axes : all) {
        std::ranges::stable_sort(axes, {}, [](const Axis& axis) {
            return axis.info().type == ValueType::Integer ? 0 : axis.key() == "ball.speed" ? 1 : 2;
        });
    }
    return all;
}

bool levelsMayHaveSettings(const Pack& pack)
{
    Pack probe = pack.withOnly(pack.levels.front());
    probe.levels.front().overrides = {};
    const auto losses = [&] {
        return std::ranges::count_if(
            *checkLevel(probe, probe.levels.front()),
            [](const Finding& finding) { return finding.problem.code == "game-limit"; });
    };
    const auto without = losses();
    const Axis axis = axesToBalance(probe, {})->front().back();
    applyValues(probe, 0, {&axis, 1}, {&axis.to, 1});
    return losses() == without;
}

} // namespace carom
