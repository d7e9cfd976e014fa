#pragma once

namespace carom {

/// Whether someone watches the error stream, so that a line on it can be written over.
bool errorsGoToTerminal();

} // namespace carom
