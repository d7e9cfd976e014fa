#include "editor/stage/SheetFrame.h"

#include "core/base/Trig.h"

namespace carom {

SheetFrame::SheetFrame(const Game& level, std::optional<int> group)
    : m_shape(group ? &level.groups().shape(*group) : nullptr),
      m_lattice(m_shape ? m_shape->lattice() : level.bricks().lattice()),
      m_placed(group ? level.groups().placementAt(*group, level.time()) : Placement())
{
}

Vec2 SheetFrame::toField(Vec2 flat) const
{
    if (!isRing())
        return m_placed.toField(flat);
    const Vec2 offset = flat - m_lattice.brickBox({}).centre();
    return m_placed.toField(turned({m_shape->radiusOf(0) - offset.y, 0},
                                   -360 * offset.x / m_lattice.bounds().size().x));
}

Vec2 SheetFrame::toFlat(Vec2 point) const
{
    const Vec2 local = m_placed.toLocal(point);
    if (!isRing())
        return local;
    const Box bounds = m_lattice.bounds();
    const Vec2 first = m_lattice.brickBox({}).centre();
    const double x = first.x + angleOf(local) / 360 * bounds.size().x;
    return {x < bounds.low.x ? x + bounds.size().x : x,
            first.y + m_shape->radiusOf(0) - length(local)};
}

void SheetFrame::draw(Scene& scene, const std::function<void()>& add) const
{
    constexpr double bendsOfARing = 72;
    const size_t actors = scene.actors.size();
    const size_t strokes = scene.strokes.size();
    add();
    if (!m_shape)
        return;
    for (Piece& piece : std::span(scene.actors).subspan(actors)) {
        const Vec2 flat = piece.box.centre();
        const Vec2 half = piece.box.size() / 2.0;
        piece.angle = angleOf(rightOf(toField(flat + half * up) - toField(flat)));
        piece.box = {toField(flat) - half, toField(flat) + half};
    }
    const std::vector<Stroke> lines(scene.strokes.begin() + ptrdiff_t(strokes),
                                    scene.strokes.end());
    scene.strokes.resize(strokes);
    for (Stroke part : lines) {
        const Vec2 from = part.from;
        const Vec2 way = part.to - part.from;
        const int parts =
            isRing() ? 1 + int(std::min(std::abs(way.x) / m_lattice.bounds().size().x, 1.0) *
                               bendsOfARing)
                     : 1;
        for (int done = 0; done < parts; ++done) {
            part.from = toField(from + way * (double(done) / parts));
            part.to = toField(from + way * ((done + 1.0) / parts));
            scene.strokes.push_back(part);
        }
    }
}

} // namespace carom
