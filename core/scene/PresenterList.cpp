#include "core/scene/breakout/BreakoutPresenter.h"
#include "core/scene/helix/HelixPresenter.h"

namespace carom {

std::unique_ptr<Presenter> makePresenter(GameMode mode)
{
    switch (mode) {
    case GameMode::Breakout: return std::make_unique<BreakoutPresenter>();
    case GameMode::Helix: return std::make_unique<HelixPresenter>();
    }
    return nullptr;
}

} // namespace carom
