#include "editor/common/Questions.h"

#include "editor/common/Texts.h"

#include <QGuiApplication>

namespace carom {

int ask(QWidget* window, QMessageBox::Icon icon, const QString& text,
        QMessageBox::StandardButtons buttons)
{
    QMessageBox box(icon, QGuiApplication::applicationDisplayName(), text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

void complain(QWidget* window, const QString& what, const Problem& problem)
{
    ask(window, QMessageBox::Critical, what + "\n\n" + translated(problem), QMessageBox::Ok);
}

} // namespace carom
