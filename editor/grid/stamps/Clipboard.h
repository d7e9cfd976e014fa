#pragma once

#include "core/level/Pack.h"

#include <QString>

namespace carom {

class Document;

inline constexpr auto stampMimeType = "application/x-carom-stamp";

struct Clip {
    Pack stamp;
    Cell corner; ///< Where it was copied from.
};

/// As rows of text for any program, and as a stamp for any Carom.
void copyToClipboard(const Clip& clip, const Document& from);
Result<Clip> clipFromClipboard(const Document& into);

/// Keeps a stamp's pictures in reach as it goes from one file to another. An empty path is no file.
void rehome(Pack& stamp, const QString& from, const QString& to);

} // namespace carom
