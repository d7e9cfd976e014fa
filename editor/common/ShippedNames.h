#pragma once

#include "core/level/Pack.h"

#include <QString>

namespace carom {

/// A pack's title or the name of one of its levels, translated if both are as Carom ships them. It
/// is for display only: files and high scores go by the name itself.
QString displayName(const Pack& pack, const std::string& name);

} // namespace carom
