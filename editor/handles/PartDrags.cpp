#include "editor/handles/PartDrags.h"

#include "core/base/Limits.h"
#include "core/scene/Looks.h"
#include "editor/document/Document.h"
#include "editor/widgets/NumberTexts.h"

#include <glm/trigonometric.hpp>

namespace carom {
namespace {

template <typename Part, typename Owner>
auto& allOf(Owner& owner)
{
    if constexpr (std::is_same_v<Part, FieldObject>)
        return owner.objects;
    else
        return owner.groups;
}

template <typename Part>
PartList only(int index)
{
    PartList list;
    allOf<Part>(list) = {index};
    return list;
}

} // namespace

template <typename Part>
Handle PartDrags::handleOf(int index, Vec2 position, const QString& text,
                           const Change<Part>& change) const
{
    return {position,
            [=, this, before = allOf<Part>(m_document.level())[index]](Vec2 to, bool snap) {
                Part part = before;
                change(part, to, snap);
                store(text, index, part);
            }};
}

template <typename Part>
Handle PartDrags::bodyHandle(int index) const
{
    struct Hold {
        Level before;
        PartList selectionAfterClick;
    };
    const auto hold = std::make_shared<Hold>();
    const Vec2 from = allOf<Part>(m_document.level())[index].position();
    Handle handle{from,
                  [this, hold, from](Vec2 to, bool snap) {
                      moveSelected(hold->before, snapped(to, snap) - from);
                  },
                  Handle::Look::None};
    // A press on a selected part may be the start of a drag of them all, so only a click takes
    // anything out of the selection.
    handle.taken = [this, hold, index](bool adding) {
        PartList others = m_document.selectedParts();
        const bool wasSelected = std::erase(allOf<Part>(others), index) > 0;
        PartList held = adding || wasSelected ? others : PartList();
        allOf<Part>(held).push_back(index);
        m_document.selectParts(held);
        hold->before = m_document.level();
        hold->selectionAfterClick = !adding ? only<Part>(index) : wasSelected ? others : held;
    };
    handle.clicked = [this, hold] { m_document.selectParts(hold->selectionAfterClick); };
    return handle;
}

template <typename Part>
void PartDrags::addRouteHandles(std::vector<Handle>& handles, int index, const QString& text,
                                bool closes, Vec2 spare) const
{
    const Part& part = allOf<Part>(m_document.level())[index];
    const int points = int(part.path.size());
    for (int point = 0; point < points; ++point) {
        handles.push_back(handleOf<Part>(index, part.path[point].at, text,
                                         [this, point](Part& moved, Vec2 to, bool snap) {
                                             moved.path[point].at = snapped(to, snap);
                                         }));
        handles.back().remove = [=, this, shorter = part]() mutable {
            shorter.path.erase(shorter.path.begin() + point);
            store(text, index, shorter);
        };
    }

    // To and fro, the way back is the way there.
    const std::vector<Vec2> route = routeOf(part, true);
    for (int leg = closes && points == 1 ? 1 : 0;
         leg <= points && points < int(limits::pathPoints.most); ++leg) {
        Vec2 place = points == 0 ? spare : (route[leg] + route[leg + 1]) / 2.0;
        if (!closes && leg == points && points > 0)
            place = route[leg] + directionOf(route[leg] - route[leg - 1], up) * (1.5 * unit());
        handles.push_back(
            handleOf<Part>(index, place, text, [this, leg](Part& longer, Vec2 to, bool snap) {
                longer.path.insert(longer.path.begin() + leg, {snapped(to, snap)});
            }));
        handles.back().look = Handle::Look::Plus;
    }
}

template <typename Part>
void PartDrags::store(const QString& text, int index, const Part& part) const
{
    // An undo in mid-drag may have taken it away.
    if (index >= std::ssize(allOf<Part>(m_document.level())))
        return;
    m_document.edit(text, [&](Pack& pack) {
        return m_document.changeParts(pack, only<Part>(index), [&](Level& level) {
            allOf<Part>(level)[index] = fitToSave(part);
        });
    });
}

void PartDrags::moveSelected(const Level& before, Vec2 offset) const
{
    const PartList& selected = m_document.selectedParts();
    const auto move = [offset](const auto& were, auto& are, const std::vector<int>& indexes) {
        for (const int index : indexes) {
            // An undo in mid-drag may have changed how many there are.
            if (index >= std::ssize(were))
                continue;
            auto part = were[index];
            moveBy(part, offset);
            are[index] = fitToSave(part);
        }
    };
    const QString text = selected.groups.empty() ? tr("Move %Ln Objects", nullptr, selected.size())
                                                 : tr("Move Selection");
    m_document.edit(text, [&](Pack& pack) {
        return m_document.changeParts(pack, selected, [&](Level& level) {
            move(before.objects, level.objects, selected.objects);
            move(before.groups, level.groups, selected.groups);
        });
    });
}

Vec2 PartDrags::snapped(Vec2 point, bool snap) const
{
    return {snapped(point.x, snap), snapped(point.y, snap)};
}

double PartDrags::snapped(double length, bool snap) const
{
    // Quarters of a unit in a field of the default size, and ten times that in one ten times as
    // big.
    const double step = (snap ? 0.25 : 0.01) * std::pow(10, std::round(std::log10(unit())));
    return std::clamp(roundedTo(step, length), -farthestPlace, farthestPlace);
}

double PartDrags::snappedAngle(Vec2 direction, bool snap)
{
    return roundedTo(snap ? 5 : 0.1, glm::degrees(std::atan2(direction.y, direction.x)));
}

double PartDrags::unit() const
{
    return unitOf(m_document.pack().settingsOf(m_document.level()));
}

template Handle PartDrags::handleOf(int, Vec2, const QString&, const Change<FieldObject>&) const;
template Handle PartDrags::handleOf(int, Vec2, const QString&, const Change<BrickGroup>&) const;
template Handle PartDrags::bodyHandle<FieldObject>(int) const;
template Handle PartDrags::bodyHandle<BrickGroup>(int) const;
template void PartDrags::addRouteHandles<FieldObject>(std::vector<Handle>&, int, const QString&,
                                                      bool, Vec2) const;
template void PartDrags::addRouteHandles<BrickGroup>(std::vector<Handle>&, int, const QString&,
                                                     bool, Vec2) const;
template void PartDrags::store(const QString&, int, const FieldObject&) const;
template void PartDrags::store(const QString&, int, const BrickGroup&) const;

} // namespace carom
