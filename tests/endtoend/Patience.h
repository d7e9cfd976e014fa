#pragma once

/// How many milliseconds a test waits for the window, which a software renderer may be drawing.
inline constexpr int patience = 60'000;
