#pragma once

#include <QObject>

class QMainWindow;
class QSplitter;

namespace carom {

/// The window's size, its docks and the split between its views, from one start to the next.
class WindowLayout : public QObject {
    Q_OBJECT

public:
    /// Takes the window as it is for the standard layout, then gives it the remembered one.
    explicit WindowLayout(QMainWindow& window);

    void remember() const;
    void reset() const;

private:
    QMainWindow& m_window;
    QSplitter* m_splitter;
    QByteArray m_standardDocks;
    QByteArray m_standardSplit;
};

} // namespace carom
