#pragma once

#include "core/game/Game.h"
#include "core/scene/Scene.h"

#include <functional>

namespace carom {

/// Where the cells that the tools work on lie in the field: the level's own, or an open group's.
/// The tools see them flat and upright, on a lattice.
class SheetFrame {
public:
    /// It is good for as long as `level` is.
    SheetFrame(const Game& level, std::optional<int> group);

    const Lattice& lattice() const { return m_lattice; }
    bool isRing() const { return m_shape && m_shape->isRing(); }
    Vec2 toField(Vec2 flat) const;
    Vec2 toFlat(Vec2 point) const;

    /// Lets `add` draw on the lattice, and takes the actors and lines that it adds to the field.
    void draw(Scene& scene, const std::function<void()>& add) const;

private:
    const GroupShape* m_shape;
    const Lattice& m_lattice;
    Placement m_placed;
};

} // namespace carom
