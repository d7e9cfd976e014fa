#pragma once

#include "core/base/Message.h"
#include "core/lab/Runner.h"

namespace carom {

/// Something that stands out in a level's games, in plain words.
struct Insight {
    const char* code; ///< Never renamed.
    Message message;
    std::vector<Cell> cells;      ///< That it is about, if any.
    std::optional<uint64_t> seed; ///< Of a game that shows it.
    std::vector<int> groups;      ///< Those that have such cells, by their indexes.
    std::optional<int> trigger;
};

/// The most telling first. `results` has traces, of either detail.
std::vector<Insight> insightsOf(const Trial& trial, const Results& results);

} // namespace carom
