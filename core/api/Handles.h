#pragma once

#include "core/api/Boundary.h"
#include "core/api/PackFacts.h"
#include "core/api/Session.h"
#include "core/api/carom.h"
#include "core/game/PackRun.h"
#include "core/game/replay/GameStart.h"
#include "core/scene/Status.h"

struct CaromPack {
    static constexpr auto noun = "pack";

    std::shared_ptr<const carom::PackFacts> facts;
};

struct CaromGame {
    static constexpr auto noun = "game";

    carom::Session session;
    carom::Stick stick;
    carom::Input input; ///< Kept, since clearing a new one costs a tenth of a tick.

    carom::Scene scene;
    std::optional<int32_t> drawnWith; ///< The flags, unless the scene is of another game.
    carom::Lent<CaromPiece> pieces;
    size_t stillPieces = 0;
    carom::Lent<CaromEvent> events;
    carom::Lent<CaromEffect> effects;
    carom::Lent<CaromCue> cues;
    std::string replayText;
};

struct CaromRun {
    static constexpr auto noun = "run";

    std::shared_ptr<const carom::PackFacts> facts;
    carom::PackRun run;
};

namespace carom {

/// The id of a thing's pieces.
inline int32_t idOf(Role role, int number)
{
    constexpr int numbers = 1 << 26;
    return role == Role::Decoration || role == Role::Particle
               ? 0
               : int32_t(role) * numbers + number % numbers;
}

/// Unless the bytes can be a file.
bool checkBytes(const char* bytes, size_t size);
/// Likewise for a level of that pack, and a difficulty.
bool checkStart(const Pack& pack, int32_t level, int32_t difficulty);

} // namespace carom
