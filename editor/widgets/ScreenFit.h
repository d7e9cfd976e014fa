#pragma once

#include <QSize>

class QWidget;

namespace carom {

/// Gives a window that size, or as much of it as its screen has room for.
void resizeWithinScreen(QWidget& window, QSize wanted);

} // namespace carom
