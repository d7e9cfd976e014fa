#pragma once

#include "core/base/Message.h"

#include <tl/expected.hpp>

namespace carom {

enum class Severity { Warning, Error };

/// Something wrong with a file or an edit: what it is, and where as far as that is known.
struct Problem {
    std::string code; ///< For scripts; never renamed.
    Message message;
    Severity severity = Severity::Error;
    std::string file;
    int line = 0;  ///< From 1; 0 when unknown.
    int level = 0; ///< From 1; 0 for the pack as a whole.
    std::string key;

    /// Such as `pack.carom:12: level 2: gravity.y: ` before the cause.
    std::string place(std::string_view levelPattern = CAROM_TR("level %1")) const;
    std::string english() const { return place() + message.english(); }
};

template <typename T>
using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> failure(std::string code, Message message, int line = 0)
{
    return tl::unexpected(
        Problem{.code = std::move(code), .message = std::move(message), .line = line});
}

} // namespace carom
