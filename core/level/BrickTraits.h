#pragma once

#include "core/level/BrickKind.h"
#include "core/level/Emblem.h"

#include <functional>

namespace carom {

/// What the tools, the exports, the checks and the views need to know of a trait.
struct TraitUse {
    enum class Bearing { Play, Score, Look };
    /// What it does to the neighbours of a brick that breaks.
    enum class Reach { Nothing, Blasts, Sows };

    Bearing bearing = Bearing::Play;
    Reach reach = Reach::Nothing;
    bool plain = false;       ///< A brick that has it still passes for an ordinary one.
    double exportWeight = 50; ///< How much a kind in another game is the worse for differing in it.
    const char* tag = nullptr;                 ///< Its word in the palette.
    bool (*tagIf)(const BrickKind&) = nullptr; ///< For one that matters only beside another.
    Emblem emblem = Emblem::None;
};

/// A row of the table of brick traits.
struct BrickTrait : TraitUse {
    std::optional<Property<BrickKind>> property; ///< Nothing unless it is a number or a flag.
    std::function<bool(const BrickKind&, const BrickKind&)> same;

    bool isIn(const BrickKind& kind) const;
};

std::span<const BrickTrait> brickTraits();

/// Whether a ball meets the same in both, whatever they look like and score.
bool playsAlike(const BrickKind& a, const BrickKind& b);
bool isPlain(const BrickKind& kind);
bool hasReach(const BrickKind& kind, TraitUse::Reach reach);
Emblem emblemOf(const BrickKind& kind);
/// Marked with `CAROM_TR`.
std::vector<const char*> tagsOf(const BrickKind& kind);

} // namespace carom
