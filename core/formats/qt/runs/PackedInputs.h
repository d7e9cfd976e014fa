#pragma once

#include "core/game/replay/Replay.h"

namespace carom {

/// A game's inputs as text: a number for each tick, deflated, in base64. Nothing unless every
/// target is a multiple of `step`.
std::optional<std::string> packInputs(std::span<const Replay::Run> inputs, double step);
/// Nothing unless it holds just so many ticks.
std::optional<std::vector<Replay::Run>> unpackInputs(std::string_view text, double step,
                                                     int64_t ticks);

} // namespace carom
