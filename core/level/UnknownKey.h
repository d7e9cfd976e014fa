#pragma once

#include <string>
#include <vector>

namespace carom {

/// A key that this version does not know, kept so that it survives a save.
struct UnknownKey {
    std::vector<std::string> path; ///< From the pack, level or kind that holds it.
    std::string json;

    bool operator==(const UnknownKey&) const = default;
};

using UnknownKeys = std::vector<UnknownKey>;

} // namespace carom
