#pragma once

#include <QString>

#include <optional>

namespace carom {

/// Matches if each word of `query` has its letters in `text`, in order, whatever their case and
/// accents. Letters that start a word or follow each other score higher.
std::optional<int> fuzzyScore(const QString& query, const QString& text);

} // namespace carom
