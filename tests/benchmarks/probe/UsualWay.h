#pragma once

#include "core/game/Game.h"

#include <functional>

class QWindow;

namespace carom::test {

/// Shows the level's bricks as Qt3D's examples would, with an entity and a Phong material each.
/// Returns what draws the next frame, from a slightly different angle.
std::function<void()> showTheUsualWay(QWindow& window, const Game& level, bool withGround);

} // namespace carom::test
