#pragma once

#include "core/game/breakout/Breakout.h"
#include "editor/scene/Card.h"

#include <QCoreApplication>

namespace carom {

/// What the player is told over the field.
struct Hud {
    bool paused = false;
    bool autoplay = false;
    bool needsRestart = false; ///< The level has changed in a way that a running game cannot.

    std::vector<Card> cards(const Breakout& game) const;

    Q_DECLARE_TR_FUNCTIONS(carom::Hud)
};

} // namespace carom
