#pragma once

#include <QAction>

namespace carom {

struct ActionInfo {
    const char* name; ///< Its object name, and its key in the settings; never changed.
    QString text;
    QString help;
    const char* icon = nullptr;
    QKeySequence shortcut;
};

QAction* makeAction(QObject* parent, const ActionInfo& info);
void describeAction(QAction* action, const ActionInfo& info);

template <typename Run>
QAction* makeAction(QObject* parent, const ActionInfo& info, Run run)
{
    QAction* action = makeAction(parent, info);
    QObject::connect(action, &QAction::triggered, parent, run);
    return action;
}

/// A switch that is remembered from one start to the next. `apply` is called at once, too.
QAction* makeOption(QObject* parent, const ActionInfo& info, bool byDefault,
                    const std::function<void(bool)>& apply);

/// Hands the document what has been typed into a field but not yet confirmed.
void commitTyping();

} // namespace carom
