#pragma once

#include "core/lab/Tuning.h"
#include "core/lab/design/Bench.h"

#include <map>

namespace carom {

/// What a search wants of a level's games.
struct Aim {
    double target = 0;
    std::function<double(const Summary&)> measure = easeOf;
    Summary before; ///< Of the level as it is.
    double tolerance = Tuned::tolerance;

    /// Whether games time out, or have got harder by getting much longer.
    bool isDull(const Summary& summary) const;
    bool isMetBy(const Summary& summary) const;
};

/// Finds the step, in a row of ever harder variants of a level, at which an aim is met.
class Dial {
public:
    /// Returns a pack with the variant alone.
    using Variant = std::function<Pack(int step)>;
    struct Found {
        int step = 0;
        Summary summary; ///< From games that had no part in choosing the step.
    };

    /// Steps run from `least`, which is not above 0, to `most`.
    Dial(Bench& bench, const Aim& aim, Variant variant, int least, int most)
        : m_bench(bench), m_aim(aim), m_variant(std::move(variant)), m_least(least), m_most(most)
    {
    }

    /// Quickly, to within some 5 points. Out of reach, it is the nearest that is not dull.
    int roughStep();
    /// `games` confirm it.
    Found exactStep(int games);

private:
    struct Point {
        double missSum = 0;
        double games = 0;

        double miss() const { return missSum / games; }
    };

    Summary play(int step, int games);
    /// How much too easy it is.
    double missAt(int step, int games);
    /// The root of a line through the points near a step.
    int rootNear(int step) const;

    Bench& m_bench;
    const Aim& m_aim;
    Variant m_variant;
    int m_least;
    int m_most;
    std::map<int, Point> m_points;
    int m_width = 1; ///< Of the stretch in which the aim was found to lie.
    bool m_crosses = false;
};

} // namespace carom
