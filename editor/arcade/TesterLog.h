#pragma once

#include "core/game/replay/TesterGame.h"
#include "editor/arcade/Menu.h"

#include <QCoreApplication>

namespace carom {

/// The games that a tester plays in the arcade, until they are saved.
class TesterLog {
    Q_DECLARE_TR_FUNCTIONS(carom::TesterLog)

public:
    explicit TesterLog(QWidget& window) : m_window(window) {}

    void add(const TesterGame& game);
    static QString notice();
    /// About the last game. `changed` is called after each answer.
    void addQuestions(Menu& menu, const std::function<void()>& changed);
    void addSaveButton(Menu& menu, const std::function<void()>& changed);
    /// Offers to save what is new. False if the tester would rather stay.
    bool mayLeave();

private:
    bool save();

    QWidget& m_window;
    std::vector<TesterGame> m_games;
    QString m_name;
    bool m_unsaved = false;
};

} // namespace carom
