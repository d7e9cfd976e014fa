#pragma once

#include "core/base/Random.h"
#include "core/level/Pack.h"

#include <memory>

namespace carom {

/// Draws levels of one game in the style of a pack. It does not play them.
class Maker {
public:
    struct Drawn {
        Level level;
        Message description;
    };

    virtual ~Maker() = default;

    /// The palettes that its levels are for, which may have more kinds than the pack had.
    virtual const Pack& pack() const = 0;
    /// How many drawings are worth playing for each that is kept, and how often each.
    struct Audition {
        int candidates = 4;
        int games = 80;
    };
    virtual Audition audition() const { return {}; }
    /// Another each time, though all for one `place` in the set share a motif. `hardness` runs from
    /// 0 to 1.
    virtual std::optional<Drawn> draw(int place, double hardness, Random& random) = 0;
};

/// With a `favourite`, which is of that game, all are bred from it.
Result<std::unique_ptr<Maker>> makeMaker(GameMode mode, const Pack& style,
                                         const std::optional<Level>& favourite, uint64_t seed);

/// The pack's levels of that game that can be won; or else an empty one.
std::vector<Level> modelsOf(const Pack& pack, GameMode mode);
/// With nothing but its settings.
Level blankLike(const Level& model);

} // namespace carom
