#include "core/players/helix/TowerPlayer.h"

namespace carom {

Input TowerPlayer::decide(const Game& game)
{
    const auto& helix = dynamic_cast<const Helix&>(game);
    while (!m_plan.empty() && m_plan.back().endTick <= helix.tick())
        m_plan.pop_back();
    if (planIsStale(helix)) {
        // Ever less effort goes into a tower that seems to have no way down.
        constexpr int64_t fullBudget = 200'000;
        const Route route = searchRoute(helix, fullBudget >> std::min(m_fruitless, 5));
        m_plan.assign(route.legs.rbegin(), route.legs.rend());
        m_fruitless = route.advances ? 0 : m_fruitless + 1;
        m_retunings = helix.retunings();
    }
    m_expectedTick = helix.tick() + 1;
    return {.target = m_plan.back().target};
}

bool TowerPlayer::planIsStale(const Helix& game) const
{
    return m_plan.empty() || game.tick() != m_expectedTick || game.retunings() != m_retunings;
}

} // namespace carom
