#pragma once

#include "core/base/Problem.h"

/// What a pack may hold. Readers refuse more, and edits never make more.
namespace carom::limits {

struct Limit {
    size_t most;
    const char* complaint;
};

inline constexpr Limit fileBytes{size_t{64} << 20,
                                 CAROM_TR("the file is larger than the limit of 64 MiB")};
inline constexpr Limit nesting{64, CAROM_TR("nested deeper than the limit of 64")};
inline constexpr Limit values{5'000'000, CAROM_TR("more than the limit of 5 million values")};
inline constexpr Limit levels{2000, CAROM_TR("more than the limit of 2,000 levels")};
inline constexpr Limit columns{512, CAROM_TR("more than the limit of 512 columns")};
inline constexpr Limit rows{512, CAROM_TR("more than the limit of 512 rows")};
inline constexpr Limit cells{32'000'000,
                             CAROM_TR("more than the limit of 32 million cells in a pack")};
inline constexpr Limit brickKinds{255, CAROM_TR("more than the limit of 255 brick kinds")};
inline constexpr Limit powerUps{255, CAROM_TR("more than the limit of 255 power-ups")};
inline constexpr Limit objects{1000, CAROM_TR("more than the limit of 1,000 objects in a level")};
inline constexpr Limit groups{256, CAROM_TR("more than the limit of 256 groups in a level")};
inline constexpr Limit triggers{1000, CAROM_TR("more than the limit of 1,000 triggers in a level")};
inline constexpr Limit actions{256, CAROM_TR("more than the limit of 256 actions in a trigger")};
inline constexpr Limit players{64, CAROM_TR("more than the limit of 64 saved players")};
inline constexpr Limit pathPoints{256, CAROM_TR("more than the limit of 256 points in a path")};

inline Result<void> check(const Limit& limit, size_t count)
{
    if (count > limit.most)
        return failure("limit", {limit.complaint});
    return {};
}

} // namespace carom::limits
