#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace carom {

struct Color {
    uint32_t rgb = 0x9a9ca5;

    /// Reads `#rrggbb` or `#rgb`, in either case.
    static std::optional<Color> parse(std::string_view text);
    std::string text() const;

    bool operator==(const Color&) const = default;
};

} // namespace carom
