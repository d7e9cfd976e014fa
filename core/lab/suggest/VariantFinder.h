#pragma once

#include "core/lab/design/Dial.h"
#include "core/lab/suggest/Tweaks.h"

#include <set>

namespace carom {

/// Edits a level until it meets an aim. No edit brings a new problem.
class VariantFinder {
public:
    struct Brief {
        Aim aim;
        Summary now; ///< Of the level that is edited.
        Way easier;
        Way harder;
        /// If the aim is met already, variants still go this way: -1 is easier, 1 harder, 0 either.
        int lean = 0;
        Draft::Order order; ///< Without one, each variant has another.
    };
    struct Variant {
        Level level;
        Summary summary; ///< On fresh seeds.
    };

    VariantFinder(const Pack& pack, const Level& level, Bench& bench, Brief brief, uint64_t seed);

    bool isNearItsAim() const;
    /// By the finishing edits alone.
    Variant plain();
    /// About the next kind of edit that the level has room for, and finished by those.
    /// Nothing once all kinds have had their turns.
    std::optional<Variant> themed();

private:
    /// Each has one more edit than the one before.
    using Row = std::vector<Level>;
    /// Touches start near the aim.
    enum class Pass { Main, Touching };

    const Way& wayOf(int way) const { return way > 0 ? m_brief.harder : m_brief.easier; }
    std::multiset<std::string> problemsOf(const Level& level) const;
    Draft draftOf(const Level& start);
    bool extend(Row& row, Draft& draft, Tweak tweak) const;
    Row themeRow(Tweak theme, size_t mostSteps);
    Row rowOf(const Level& start, const Stages& stages);
    /// Cuts the row off before it passes the aim or gets long-winded. Returns how its end plays.
    Summary cutShort(Row& row, int way);
    /// Both rows start with the same level, which plays as `start` says if that is known.
    Variant dial(const Row& easier, const Row& harder, const std::optional<Summary>& start,
                 Pass pass = Pass::Main);
    /// One edit may have been too large a step, which smaller ones make up for.
    Variant touchedUp(Variant variant);

    Pack m_pack;
    const Level& m_level;
    Bench& m_bench;
    Brief m_brief;
    KindRoles m_kinds;
    Random m_random;
    std::multiset<std::string> m_known; ///< The problems that the level has already.
    size_t m_turn = 0;
};

} // namespace carom
