#pragma once

#include "core/level/Pack.h"

#include <QString>

/// The packs of `levels/`, which are built into the program. A name is a file's without its suffix.
namespace carom {

bool isShipped(const QString& name);
Pack shippedPack(const QString& name);

} // namespace carom
