#pragma once

#include "core/level/GameProfile.h"

namespace carom {

GameProfile breakoutProfile();

} // namespace carom
