#pragma once

#include "core/formats/Format.h"

namespace carom {

struct WebOptions {
    std::optional<int> level; ///< An index: that one alone.
    bool testing = false;
};

/// Whether this build holds the web player.
Result<void> checkWebPlayer();

/// The pack as one page, or as a zip with one if the target ends in `.zip`. The losses are media
/// that cannot be used. Fails if a level has an error. It needs a `QGuiApplication`, for the fonts.
Result<Export> webGameOf(const Pack& pack, const WebOptions& options, const ExportPaths& paths);

} // namespace carom
