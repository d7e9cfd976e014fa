#include "editor/games/GameUi.h"

#include "editor/games/breakout/BreakoutUi.h"
#include "editor/games/helix/HelixUi.h"

namespace carom {

std::unique_ptr<GameUi> makeGameUi(GameMode mode)
{
    switch (mode) {
    case GameMode::Breakout: return std::make_unique<BreakoutUi>();
    case GameMode::Helix: return std::make_unique<HelixUi>();
    }
    return nullptr;
}

} // namespace carom
