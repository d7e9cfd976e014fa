#pragma once

#include "core/base/Shared.h"
#include "core/game/replay/Replay.h"

namespace carom {

/// A game that someone has played, and what they made of it.
struct TesterGame {
    static constexpr int mostStars = 5;

    Shared<Pack> level; ///< With that level alone, at the normal difficulty.
    int number = 0;     ///< Of the level in its pack, from 1; or 0.
    Difficulty difficulty = Difficulty::Normal;
    Replay play;      ///< Without its pack, and with no hashes but the last.
    int hardness = 0; ///< From 1, or 0 if they did not say.
    int fun = 0;

    std::string tester;
    std::string file;
    int place = 0; ///< In that file, from 1.

    static TesterGame of(Replay replay);
    /// Of that pack's only level, which need not be the one that was played.
    std::unique_ptr<Game> newGame(const Pack& pack) const;
    /// Plays it for its hashes. The last one is as it was recorded.
    Replay replay() const;
};

} // namespace carom
