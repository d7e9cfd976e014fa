#include "core/lab/suggest/VariantFinder.h"

#include "core/checks/Checks.h"

#include <cmath>

namespace carom {
namespace {

constexpr size_t mostFinishingSteps = 60;
constexpr size_t mostThemeSteps = 16;
constexpr size_t laps = 4;

/// For `Dial::exactStep`.
struct Patience {
    int games = 0;
    int mostParts = 0;
    int mostTouchingParts = 0;
};
constexpr Patience forTheFirst{.games = 2200, .mostParts = 7, .mostTouchingParts = 4};
constexpr Patience forTheOthers{.games = 3000, .mostParts = 10, .mostTouchingParts = 7};

} // namespace

VariantFinder::VariantFinder(const Pack& pack, const Level& level, Bench& bench, Brief brief,
                             uint64_t seed)
    : m_pack(pack.withOnly(level)), m_level(level), m_bench(bench), m_brief(std::move(brief)),
      m_kinds(pack), m_random(seed), m_known(problemsOf(level))
{
}

bool VariantFinder::isNearItsAim() const
{
    return std::abs(m_brief.aim.missOf(m_brief.now)) < 1.5 * m_brief.aim.tolerance;
}

VariantFinder::Variant VariantFinder::plain()
{
    const Row easier = rowOf(m_level, m_brief.easier.finishes);
    const Row harder = rowOf(m_level, m_brief.harder.finishes);
    return touchedUp(dial(easier, harder, m_brief.now));
}

std::optional<VariantFinder::Variant> VariantFinder::themed()
{
    const double miss = m_brief.aim.missOf(m_brief.now);
    // Such a level has to be taken off its target, to come back another way.
    const bool isThere = isNearItsAim();
    const bool goesBothWays = isThere && m_brief.lean == 0;
    while (!m_bench.stopped()) {
        const size_t turn = m_turn++;
        const int way = goesBothWays ? (turn % 2 == 0 ? 1 : -1)
                        : isThere    ? m_brief.lean
                                     : (miss > 0 ? 1 : -1);
        const std::vector<Tweak>& themes = wayOf(way).themes;
        const size_t place = goesBothWays ? turn / 2 : turn;
        if (place >= laps * themes.size())
            break;
        // A theme that comes round again leaves more to the others.
        const size_t lap = place / themes.size();
        Row back = themeRow(themes[place % themes.size()],
                            (isThere ? mostThemeSteps / 4 : mostThemeSteps) / (1 + lap));
        const auto start = isThere ? std::nullopt : std::optional(cutShort(back, way));
        if (back.size() == 1 && (lap == 0 || isThere))
            continue;
        const Row onward = rowOf(back.back(), wayOf(way).finishes);
        if (goesBothWays) {
            back = rowOf(back.back(), wayOf(-way).finishes);
        } else {
            std::ranges::reverse(back);
            // The level itself is no variant.
            back.resize(std::max<size_t>(back.size() - 1, 1));
        }
        return touchedUp(way > 0 ? dial(back, onward, start) : dial(onward, back, start));
    }
    return std::nullopt;
}

std::multiset<std::string> VariantFinder::problemsOf(const Level& level) const
{
    std::multiset<std::string> codes;
    for (const Finding& finding :
         checkLevel(m_pack, level, m_bench.stop()).value_or(std::vector<Finding>()))
        codes.insert(finding.problem.code);
    return codes;
}

/// It goes row by row, or round the middle, in either direction.
Draft VariantFinder::draftOf(const Level& start)
{
    const Vec2 way = anyOf(std::array{Vec2(0.01, 1), Vec2(1, 0.01), Vec2(1, 1)}, m_random);
    const Vec2 weights = way * m_random.sign();
    const Vec2 middle((start.layout.columns() - 1) / 2.0,
                      way.x == way.y ? (start.layout.rows() - 1) / 2.0 : 0);
    const auto anyOrder = [=](Cell cell) {
        return dot(weights, glm::abs(Vec2(cell.column, cell.row) - middle));
    };
    return {m_pack,         m_kinds, m_level, start, m_brief.order ? m_brief.order : anyOrder,
            m_random.bits()};
}

bool VariantFinder::extend(Row& row, Draft& draft, Tweak tweak) const
{
    for (int tries = 0; tries < 3 && !m_bench.stopped() && tweak(draft); ++tries) {
        if (std::ranges::includes(m_known, problemsOf(draft.level)) &&
            countBricks(m_pack, draft.level).winnable()) {
            row.push_back(draft.level);
            return true;
        }
        draft.level = row.back();
        draft.shunLast();
    }
    return false;
}

VariantFinder::Row VariantFinder::themeRow(Tweak theme, size_t mostSteps)
{
    Draft draft = draftOf(m_level);
    Row row{m_level};
    while (row.size() <= mostSteps && extend(row, draft, theme)) {
    }
    return row;
}

VariantFinder::Row VariantFinder::rowOf(const Level& start, const Stages& stages)
{
    Draft draft = draftOf(start);
    Row row{start};
    for (std::vector<Tweak> left : stages) {
        for (size_t turn = 0; !left.empty() && row.size() <= mostFinishingSteps; ++turn) {
            if (const size_t place = turn % left.size(); !extend(row, draft, left[place]))
                left.erase(left.begin() + ptrdiff_t(place));
        }
    }
    return row;
}

Summary VariantFinder::cutShort(Row& row, int way)
{
    const Aim& aim = m_brief.aim;
    Summary reached = m_brief.now;
    size_t near = 0;
    size_t far = row.size();
    for (int probe = 0; probe < 4 && far - near > 1; ++probe) {
        const size_t step = probe == 0 ? far - 1 : (near + far) / 2;
        const Summary summary = m_bench.play(m_pack.withOnly(row[step]), Dial::probeGames);
        Summary longer = summary;
        longer.medianSeconds = 1.2 * summary.medianSeconds.value_or(0);
        if (way * aim.missOf(summary) > 0 && !aim.isDull(longer)) {
            near = step;
            reached = summary;
        } else {
            far = step;
        }
    }
    row.resize(near + 1);
    return reached;
}

VariantFinder::Variant VariantFinder::dial(const Row& easier, const Row& harder,
                                           const std::optional<Summary>& start, Pass pass)
{
    const auto levelAt = [&](int step) -> const Level& {
        return step < 0 ? easier[-step] : harder[step];
    };
    Dial dial(
        m_bench, m_brief.aim, [&](int step) { return m_pack.withOnly(levelAt(step)); },
        1 - int(easier.size()), int(harder.size()) - 1);
    if (start && pass == Pass::Touching)
        dial.knowNear(*start);
    else if (start)
        dial.know(0, *start);
    // The designer waits for the first, and looks at it while the others are found.
    const Patience& patience = m_turn == 0 ? forTheFirst : forTheOthers;
    const auto [step, summary] = dial.exactStep(
        patience.games, pass == Pass::Touching ? patience.mostTouchingParts : patience.mostParts);
    return {levelAt(step), summary};
}

VariantFinder::Variant VariantFinder::touchedUp(Variant variant)
{
    const Aim& aim = m_brief.aim;
    const double miss = aim.missOf(variant.summary);
    if (std::abs(miss) <= 0.6 * aim.tolerance || std::abs(miss) >= 3 * aim.tolerance)
        return variant;
    const Row stay{variant.level};
    const Row onward = rowOf(variant.level, wayOf(miss > 0 ? 1 : -1).touches);
    if (onward.size() == 1)
        return variant;
    Variant again = miss > 0 ? dial(stay, onward, variant.summary, Pass::Touching)
                             : dial(onward, stay, variant.summary, Pass::Touching);
    return aim.costOf(again.summary) < aim.costOf(variant.summary) ? again : variant;
}

} // namespace carom
