#include "editor/exchange/FileDrop.h"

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
    QStringList paths;
    for (const QUrl& url : drop.mimeData()->urls())
        paths << url.toLocalFile();
    if (paths.isEmpty() || paths.contains(QString()))
        return false;
    // Never a move, after which the file manager would delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (type == QEvent::Drop) {
        // Later, so that a question does not hold up the program that the file comes from.
        QMetaObject::invokeMethod(
            this, [this, paths] { emit dropped(paths); }, Qt::QueuedConnection);
    }
    return true;
}

} // namespace carom
