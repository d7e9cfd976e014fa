#include "core/scene/Status.h"
#include "core/scene/breakout/BreakoutPresenter.h"
#include "core/scene/helix/HelixPresenter.h"
#include "core/scene/helix/TowerScene.h"

namespace carom {

std::unique_ptr<Presenter> makePresenter(GameMode mode)
{
    switch (mode) {
    case GameMode::Breakout: return std::make_unique<BreakoutPresenter>();
    case GameMode::Helix: return std::make_unique<HelixPresenter>();
    }
    return nullptr;
}

Status statusOf(const Game& game)
{
    switch (game.settings().mode) {
    case GameMode::Breakout: return statusOf(asBreakout(game));
    case GameMode::Helix: return statusOf(asHelix(game));
    }
    return {};
}

} // namespace carom
