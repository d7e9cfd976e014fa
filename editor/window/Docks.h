#pragma once

#include <QObject>

class QDockWidget;
class QMainWindow;
class QMenu;

namespace carom {

class Document;

/// Puts the panels around a window's views, and brings forward the one that the designer needs.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(Document& document, QMainWindow& window);

    void addTo(QMenu* levelMenu);
    QDockWidget* levels() const { return m_levels; }
    /// Under the views, as one more tab.
    QDockWidget* addBelow(const char* name, const QString& title, QWidget* panel);
    /// For when all are there.
    void finish(QMenu* viewMenu);

private:
    void addProblems(QMenu* levelMenu);
    QDockWidget* add(const char* name, const QString& title, QWidget* panel,
                     Qt::DockWidgetArea area);

    Document& m_document;
    QMainWindow& m_window;
    QDockWidget* m_levels = nullptr;
};

} // namespace carom
