#pragma once

#include <pcg_random.hpp>

#include <cstdint>

namespace carom {

/// PCG with our own mapping to ranges, since the standard distributions differ between libraries.
class Random {
public:
    /// Under one seed each stream is independent, so drawing from one never disturbs another.
    enum class Stream { Game, Player, Decoration, Drops };

    explicit Random(uint64_t seed, Stream stream = Stream::Game)
        : m_generator(scrambled(seed), uint64_t(stream))
    {
    }

    uint32_t bits() { return m_generator(); }
    double between(double low, double high) { return low + (high - low) * (bits() * 0x1p-32); }
    /// From 0 to `count` - 1.
    int below(int count) { return int((uint64_t{bits()} * uint64_t(count)) >> 32); }
    double sign() { return (bits() & 1U) != 0 ? 1 : -1; }

    bool operator==(const Random&) const = default;

private:
    /// Seeds 1, 2, 3… would otherwise start from states that are evenly spaced.
    static uint64_t scrambled(uint64_t seed)
    {
        seed = (seed ^ (seed >> 31)) * 0x9e3779b97f4a7c15U;
        return seed ^ (seed >> 29);
    }

    pcg32 m_generator;
};

} // namespace carom
