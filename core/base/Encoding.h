#pragma once

#include "core/base/Problem.h"

namespace carom {

/// UTF-8 with plain line feeds, from UTF-8 or UTF-16 with or without a BOM and any line ends.
Result<std::string> decodeText(std::string_view bytes);
/// Like `decodeText`, but what is not UTF-8 is taken for Latin-1, line by line.
std::string decodeAnyText(std::string_view bytes);

/// Undoes `decodeAnyText` for a `text` that is an edit of what `original` decodes to. It gets that
/// file's encoding and line ends, and each line that is unchanged keeps its bytes.
std::string encodeLike(std::string_view original, std::string_view text);

} // namespace carom
