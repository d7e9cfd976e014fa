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

    /// How much too easy it is.
    double missOf(const Summary& summary) const { return measure(summary) - target; }
    /// For choosing among results: the nearer the less, and a dull one comes last.
    double costOf(const Summary& summary) const;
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
        Summary summary; ///< Of all the games that confirmed it, which no probe has played.
    };

    static constexpr int probeGames = 200;

    /// Steps run from `least`, which is not above 0, to `most`.
    Dial(Bench& bench, const Aim& aim, Variant variant, int least, int most)
        : m_bench(bench), m_aim(aim), m_variant(std::move(variant)), m_least(least), m_most(most)
    {
    }

    /// Saves playing a step that was played before, with `probeGames` or more.
    void know(int step, const Summary& summary) { note(step, summary, probeGames); }
    /// Saves all probing, where step 0 is known to be a few small steps from the aim.
    void knowNear(const Summary& summary);

    /// Quickly, to within some 5 points. Out of reach, it is the nearest that is not dull.
    int roughStep();
    /// Plays `games` more in five parts, so that a wrong step is soon given up. In doubt it plays
    /// on, and moves no more after `mostParts`.
    Found exactStep(int games, int mostParts = 10);

private:
    struct Point {
        double missSum = 0;
        double games = 0;

        double miss() const { return missSum / games; }
    };

    struct Line {
        double miss = 0;  ///< At the step.
        double slope = 0; ///< Over `m_width` steps.
    };

    void note(int step, const Summary& summary, int games);
    std::vector<GameRecord> play(int step, int games);
    double missAt(int step);
    /// Through the points near a step.
    Line lineNear(int step) const;
    int rootNear(int step) const;
    /// By its own games and its neighbours'.
    double likelyMiss(int step) const;

    Bench& m_bench;
    const Aim& m_aim;
    Variant m_variant;
    int m_least;
    int m_most;
    std::map<int, Point> m_points;
    int m_width = 1; ///< Of the stretch in which the aim was found to lie.
    bool m_crosses = false;
    bool m_startsNear = false;
};

} // namespace carom
