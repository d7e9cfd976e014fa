#pragma once

#include <QObject>
#include <QStringList>

namespace carom {

/// An event filter that takes files or folders, dragged onto a widget or a window.
class FileDrop : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void dropped(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace carom
