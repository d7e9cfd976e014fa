#pragma once

#include "core/edits/parts/Parts.h"
#include "editor/handles/Handle.h"

#include <QCoreApplication>

namespace carom {

class Document;

/// What dragging objects and dragging groups have in common. `Part` is either.
class PartDrags {
    Q_DECLARE_TR_FUNCTIONS(carom::PartDrags)

public:
    /// Changes a copy of the part as it was when the drag began.
    template <typename Part>
    using Change = std::function<void(Part&, Vec2 to, bool snap)>;

    explicit PartDrags(Document& document) : m_document(document) {}

    template <typename Part>
    Handle handleOf(int index, Vec2 position, const QString& text,
                    const Change<Part>& change) const;
    /// Selects the part, and moves all that are selected. It has no size yet.
    template <typename Part>
    Handle bodyHandle(int index) const;
    /// For its path's points, and to add more. Unless the path `closes`, it can grow at its end;
    /// without any, the first point waits at `spare`.
    template <typename Part>
    void addRouteHandles(std::vector<Handle>& handles, int index, const QString& text, bool closes,
                         Vec2 spare) const;
    template <typename Part>
    void store(const QString& text, int index, const Part& part) const;

    Vec2 snapped(Vec2 point, bool snap) const;
    double snapped(double length, bool snap) const;
    /// Of a direction, in degrees anticlockwise from the right.
    static double snappedAngle(Vec2 direction, bool snap);
    double unit() const;

private:
    void moveSelected(const Level& before, Vec2 offset) const;

    Document& m_document;
};

/// From a part's place through its path.
template <typename Part>
std::vector<Vec2> routeOf(const Part& part, bool closes)
{
    std::vector<Vec2> route{part.position()};
    for (const PathPoint& point : part.path)
        route.push_back(point.at);
    if (closes)
        route.push_back(part.position());
    return route;
}

} // namespace carom
