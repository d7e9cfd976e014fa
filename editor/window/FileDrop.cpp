#include "editor/window/FileDrop.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace carom {

bool FileDrop::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto& drop = *static_cast<QDropEvent*>(event);
    const QList<QUrl> urls = drop.mimeData()->urls();
    if (urls.size() != 1 || !urls.front().isLocalFile())
        return false;
    // Never a move, after which the file manager would delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (type == QEvent::Drop) {
        // Later, so that a question does not hold up the program that the file comes from.
        QMetaObject::invokeMethod(
            this, [this, path = urls.front().toLocalFile()] { emit dropped(path); },
            Qt::QueuedConnection);
    }
    return true;
}

} // namespace carom
