#pragma once

#include "core/base/Problem.h"
#include "core/level/Pack.h"

namespace carom {

/// A number of a brick kind, a power-up, an object or a group.
struct PartValue {
    Holder holder = Holder::Brick;
    char32_t which = 0; ///< Its key; an object's index.
    const PropertyInfo* info = nullptr;
    std::string id; ///< A group's.

    bool operator==(const PartValue&) const = default;
};

/// A number of a level, and the values that it is to take.
struct Axis {
    const Setting* setting = nullptr; ///< Null if it is of a part.
    double from = 0;
    double to = 0;
    int steps = 2; ///< Both ends count.
    PartValue part;

    static constexpr int mostSteps = 1000;

    /// `KEY=FROM:TO:STEPS`, or without `withSteps`, `KEY=FROM:TO`. KEY is a setting's.
    static Result<Axis> parse(std::string_view text, bool withSteps);
    /// KEY is that of any of the level's axes. Without `withSteps` it may also stand alone.
    static Result<Axis> parse(std::string_view text, bool withSteps, const Pack& pack,
                              const Level& level);
    /// One for each number that the level's game may use, with a range round its present value.
    static std::vector<Axis> allOf(const Pack& pack, const Level& level);

    const PropertyInfo& info() const { return setting ? *setting : *part.info; }
    /// Such as `ball.speed`, `bricks.G.hits`, `powerUps.W.seconds`, `objects.0.radius` or
    /// `groups.wheel.spin`.
    std::string key() const;
    bool variesTheSameAs(const Axis& other) const
    {
        return setting == other.setting && part == other.part;
    }
    /// Nothing if the level has no such part.
    std::optional<double> valueIn(const Pack& pack, const Level& level) const;

    /// `share` of the way, as a value that it can take. It is rounded to one of at least so many
    /// parts of the range, so that 0.3 is not 0.30000000000000004.
    double valueAt(double share, double parts = 1e6) const;
    double valueOf(int step) const { return valueAt(steps > 1 ? double(step) / (steps - 1) : 0); }

    bool operator==(const Axis&) const = default;
};

/// Gives the level its own values of settings; one end of a range of angles pushes the other along.
/// Kinds and power-ups change for the whole pack.
void applyValues(Pack& pack, int level, std::span<const Axis> axes, std::span<const double> values);

} // namespace carom
