#pragma once

#include "core/game/helix/Helix.h"
#include "core/players/Player.h"
#include "core/players/helix/TowerSearch.h"

namespace carom {

/// The `perfect` player of towers. It plays copies of the game to find a way several floors down,
/// follows the first part of it, and looks again.
class TowerPlayer : public Player {
public:
    /// A tower leaves nothing to chance, so every seed plays alike.
    explicit TowerPlayer(uint64_t /*seed*/ = 0) {}

    Input decide(const Game& game) override;
    /// How many searches in a row have found no way further down.
    int fruitlessSearches() const { return m_fruitless; }

private:
    bool planIsStale(const Helix& game) const;

    std::vector<Leg> m_plan; ///< The next leg is the last.
    int64_t m_expectedTick = -1;
    int m_retunings = 0;
    int m_fruitless = 0;
};

} // namespace carom
