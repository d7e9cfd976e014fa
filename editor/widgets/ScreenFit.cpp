#include "editor/widgets/ScreenFit.h"

#include <QScreen>
#include <QWidget>

namespace carom {

void resizeWithinScreen(QWidget& window, QSize wanted)
{
    // A frame's size is not known before it is shown.
    constexpr QSize frame(8, 40);
    window.resize(wanted.boundedTo(window.screen()->availableSize() - frame));
}

} // namespace carom
