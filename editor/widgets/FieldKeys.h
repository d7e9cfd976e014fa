#pragma once

#include <functional>

class QWidget;

namespace carom {

/// Makes a text or number field get on with the window's shortcuts. Undo and redo go to the
/// document, not to the field. A shortcut such as Ctrl+S or F5 first calls `commit`, so that it
/// acts on what has been typed. Esc calls `discard`, which says whether there was anything to drop.
void shareKeysWithWindow(QWidget& field, std::function<void()> commit,
                         std::function<bool()> discard);

} // namespace carom
