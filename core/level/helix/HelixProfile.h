#pragma once

#include "core/level/GameProfile.h"

namespace carom {

GameProfile helixProfile();

} // namespace carom
