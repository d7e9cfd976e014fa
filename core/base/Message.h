#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Marks a text for translation. The core keeps the English; the editor looks it up.
#define CAROM_TR(text) text

namespace carom {

/// A translatable sentence with %1 to %9 in it, and the texts that go in their places.
struct Message {
    const char* pattern = "";
    std::vector<std::string> arguments;

    /// Fills `translated` in one pass, so that a "%1" inside an argument stays as it is.
    std::string filled(std::string_view translated) const;
    std::string english() const { return filled(pattern); }
};

/// The shortest text that reads back as exactly `value`, in any locale.
std::string numberText(double value);

} // namespace carom
