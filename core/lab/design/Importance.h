#pragma once

#include "core/lab/Runner.h"

namespace carom {

/// By how much the win rate would rise without each brick. Each game lacks a few bricks at random,
/// so every game tells of every brick. `found` gets a sharper map after each doubling of the games.
void weighBricks(const Trial& trial, const Effort& effort,
                 const std::function<void(const HeatMap&)>& found);

} // namespace carom
