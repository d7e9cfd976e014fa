#include "editor/menus/LanguageMenu.h"

#include "editor/common/Actions.h"
#include "editor/common/Languages.h"
#include "editor/widgets/NoticeBar.h"

#include <QActionGroup>

namespace carom {

LanguageMenu::LanguageMenu(NoticeBar& notices, QWidget* parent) : QMenu(parent)
{
    setTitle(tr("Lan&guage"));
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& code, const QString& name, const QString& help) {
        const QByteArray key = "language." + (code.isEmpty() ? "system" : code.toUtf8());
        QAction* action = makeAction(this, {key.constData(), name, help}, [&notices, code] {
            chooseLanguage(code);
            notices.tell(tr("The language applies from the next start of Carom."));
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(code.isEmpty() || code == chosenLanguage());
        addAction(action);
    };
    add({}, tr("&System"), tr("Use the system's language from the next start"));
    addSeparator();
    for (const auto& [code, name] : languages())
        add(code, name, tr("Use this language from the next start"));
}

} // namespace carom
