#include "editor/common/Actions.h"

#include "editor/theme/Icons.h"

#include <QApplication>
#include <QSettings>
#include <QWidget>

namespace carom {

QAction* makeAction(QObject* parent, const ActionInfo& info)
{
    auto* action = new QAction(parent);
    describeAction(action, info);
    return action;
}

void describeAction(QAction* action, const ActionInfo& info)
{
    action->setObjectName(info.name);
    action->setText(info.text);
    action->setStatusTip(info.help);
    action->setShortcut(info.shortcut);
    const QString keys = info.shortcut.toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? info.help : QString("%1 (%2)").arg(info.help, keys));
    if (info.icon)
        action->setIcon(icon(info.icon));
}

QAction* makeOption(QObject* parent, const ActionInfo& info, bool byDefault,
                    const std::function<void(bool)>& apply)
{
    const QString key = QString("options/") + info.name;
    QAction* action = makeAction(parent, info);
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, byDefault).toBool());
    apply(action->isChecked());
    QObject::connect(action, &QAction::toggled, parent, [key, apply](bool on) {
        QSettings().setValue(key, on);
        apply(on);
    });
    return action;
}

void commitTyping()
{
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

} // namespace carom
