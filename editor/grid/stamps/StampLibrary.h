#pragma once

#include "core/level/Pack.h"

#include <QStringList>

/// The designer's saved stamps: one pack file for each, shared by all windows.
namespace carom {

QStringList savedStamps();
/// `packFile` is that of the pack which it comes from, or goes to.
Result<void> saveStamp(const QString& name, Pack stamp, const QString& packFile);
Result<Pack> loadStamp(const QString& name, const QString& packFile);
void deleteStamp(const QString& name);

} // namespace carom
