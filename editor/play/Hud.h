#pragma once

#include "editor/games/GameUi.h"

#include <QCoreApplication>

namespace carom {

/// What the player is told over the field.
struct Hud {
    bool paused = false;
    bool autoplay = false;
    bool needsRestart = false; ///< The level has changed in a way that a running game cannot.
    bool testing = true;       ///< Else it is for others to tell of a pause and of the end.
    bool replaying = false;
    bool comparing = false; ///< Whether two futures are drawn.

    std::vector<OverlayPanel> panels(const Game& game, const GameUi& ui) const;

    Q_DECLARE_TR_FUNCTIONS(carom::Hud)
};

} // namespace carom
