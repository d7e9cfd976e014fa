#pragma once

#include "core/base/Problem.h"

#include <QMessageBox>

namespace carom {

/// Shows the text as it is, and returns the button.
int ask(QWidget* window, QMessageBox::Icon icon, const QString& text,
        QMessageBox::StandardButtons buttons);
/// Says what has failed, and why.
void complain(QWidget* window, const QString& what, const Problem& problem);

} // namespace carom
