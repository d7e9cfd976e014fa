#pragma once

#include "core/formats/maps/LayeredMap.h"

namespace carom::maps {

/// Takes out of the map whatever is no brick or drop, and says so. `uses` gets the tokens' counts.
Result<void> keepOnlyBricks(LayeredMap& map, const ImportOptions& options,
                            std::vector<TokenUse>& uses, ImportReport& report,
                            std::vector<Problem>& warnings);

} // namespace carom::maps
