#pragma once

#include "editor/document/Document.h"

/// Reading and changing all the selected levels as one.
namespace carom {

/// Whether `holds(level)` is true of any of them.
template <typename Test>
bool anySelected(const Document& document, Test holds)
{
    return std::ranges::any_of(document.selectedLevels(),
                               [&](int level) { return holds(document.pack().levels[level]); });
}

/// Whether they disagree about `value(level)`.
template <typename Value>
bool selectedDiffer(const Document& document, Value value)
{
    const auto shown = value(document.level());
    return anySelected(document, [&](const Level& level) { return value(level) != shown; });
}

/// Runs `change` with the index of each, up to the first failure.
template <typename Change>
Result<void> changeSelected(const Document& document, Change change)
{
    for (const int level : document.selectedLevels()) {
        if (auto changed = change(level); !changed)
            return changed;
    }
    return {};
}

} // namespace carom
