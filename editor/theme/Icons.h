#pragma once

#include <QIcon>

namespace carom {

/// `resources/icons/NAME.svg`, or a null icon. A drawing in `currentColor` takes its colour from
/// the application's palette whenever it is painted; any other keeps its own.
QIcon icon(const QString& name);

} // namespace carom
