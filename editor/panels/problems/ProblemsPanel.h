#pragma once

#include "editor/panels/problems/LiveChecks.h"

#include <QStackedWidget>

class QTreeView;

namespace carom {

class ProblemsModel;

/// Lists what the level checks find in the whole pack, and what was amiss in its files. Its window
/// title counts them.
class ProblemsPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);

    bool upToDate() const { return m_checks.upToDate(); }
    /// For a menu.
    QList<QAction*> problemActions() const { return {m_next, m_fix}; }

signals:
    /// The designer has asked for a problem by a menu or a shortcut, or has opened a file with
    /// some.
    void wanted();

private:
    void list();
    /// Null if there is none, or if an edit has overtaken it.
    const Finding* current() const;
    void showCurrent();
    void showNext();
    void fixCurrent();
    void updateActions();

    Document& m_document;
    LiveChecks m_checks;
    ProblemsModel* m_model;
    QTreeView* m_view;
    QAction* m_next;
    QAction* m_fix;
    std::vector<Finding> m_checked;
    bool m_listing = false;
};

} // namespace carom
