#pragma once

#include <QObject>

namespace carom {

/// An event filter that takes one file, dragged onto a widget or a window.
class FileDrop : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void dropped(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace carom
