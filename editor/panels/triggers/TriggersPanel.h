#pragma once

#include "core/game/Game.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace carom {

class Document;
class Stage;
class TriggerRow;

/// The level's triggers, one under the other, and their links in the views.
class TriggersPanel : public QWidget {
    Q_OBJECT

public:
    explicit TriggersPanel(Stage& stage, QWidget* parent = nullptr);

    QAction* addingAction() const { return m_add; }
    const QList<QAction*>& actionsForCurrent() const { return m_forCurrent; }
    /// The links show only while the panel does.
    void setSeen(bool seen);
    /// Lights up what fires in it. Null is no game.
    void showGame(const Game* game);

signals:
    void wanted();
    void pickingStarted();

private:
    void makeActions();
    void add();
    void edit(const QString& text, int after,
              const std::function<Result<void>(std::vector<Trigger>&, int)>& change);
    void refresh();
    void showCurrent();

    Stage& m_stage;
    Document& m_document;
    QScrollArea* m_scroll;
    QVBoxLayout* m_column;
    QLabel* m_empty;
    std::vector<TriggerRow*> m_rows;
    int m_room = 0; ///< How many rows are made; more come as the list is scrolled.
    QAction* m_add = nullptr;
    QList<QAction*> m_forCurrent;
    std::shared_ptr<bool> m_seen = std::make_shared<bool>(false);
};

} // namespace carom
