#pragma once

#include <QObject>

class QAction;
class QMainWindow;
class QMenu;
class QSplitter;

namespace carom {

class Workspace;

/// The window's size, its docks and the split between its views, from one start to the next.
class WindowLayout : public QObject {
    Q_OBJECT

public:
    /// Takes the window as it is for the standard layout, then gives it the remembered one.
    WindowLayout(QMainWindow& window, Workspace& workspace);

    void addTo(QMenu* menu);
    void remember();

private:
    struct Task;

    void reset();
    void arrangeFor(const Task& task);
    /// Gives the whole window to the view in use, or brings back the rest.
    void setAlone(bool alone);

    QMainWindow& m_window;
    Workspace& m_workspace;
    QSplitter* m_splitter;
    QAction* m_alone = nullptr;
    QByteArray m_docksBeforeAlone;
    QByteArray m_standardDocks;
    QByteArray m_standardSplit;
};

} // namespace carom
