#include "editor/handles/GroupEditor.h"

#include "core/base/Limits.h"
#include "core/base/Trig.h"
#include "core/scene/Looks.h"
#include "editor/document/Document.h"
#include "editor/handles/PartMarks.h"

namespace carom {

std::vector<Handle> GroupEditor::handles(const Game& level) const
{
    std::vector<Handle> handles;
    // The last lies on top, and the first handle that covers a point gets it.
    for (int group = level.groups().size() - 1; group >= 0; --group) {
        Handle& body = handles.emplace_back(m_drags.bodyHandle<BrickGroup>(group));
        body.covers = [&level, group, slack = 0.1 * m_drags.unit()](Vec2 point) {
            const GroupField& groups = level.groups();
            if (level.bricks().bricksLeftIn(group) == 0)
                return groups.shape(group).gapTo(
                           groups.placementAt(group, level.time()).toLocal(point)) < slack;
            return groups.nearestBrick(level.bricks(), group, point, slack, level.time())
                .has_value();
        };
        body.opened = [this, group] { m_document.setOpenGroup(group); };
    }
    const std::optional<int> index = onlySelected();
    if (!index || level.groups().empty())
        return handles;

    const BrickGroup& group = m_document.level().groups[*index];
    handles.push_back(m_drags.bodyHandle<BrickGroup>(*index));
    handles.back().look = Handle::Look::Knob;
    handles.back().opened = [this, index] { m_document.setOpenGroup(index); };
    handles.push_back(m_drags.handleOf<BrickGroup>(
        *index, turningKnob(level, *index), tr("Turn Group"),
        [](BrickGroup& turned, Vec2 to, bool snap) {
            turned.angle = PartDrags::snappedAngle(rightOf(to - turned.position()), snap);
        }));
    if (group.ring > 0) {
        handles.push_back(m_drags.handleOf<BrickGroup>(
            *index, group.position() + turned({group.ring, 0}, -group.angle), tr("Resize Ring"),
            [this](BrickGroup& bent, Vec2 to, bool snap) {
                bent.ring = std::max(m_drags.snapped(distance(to, bent.position()), snap),
                                     0.25 * m_drags.unit());
            }));
    }
    const Vec2 spare = 2.0 * group.position() - turningKnob(level, *index);
    m_drags.addRouteHandles<BrickGroup>(handles, *index, tr("Change Group's Path"),
                                        group.repeat == PathRepeat::Loop, spare);
    return handles;
}

void GroupEditor::addTo(Scene& scene, const Game& level) const
{
    const GroupField& groups = level.groups();
    for (int group = 0; group < groups.size(); ++group) {
        const bool selected = std::ranges::count(m_document.selectedParts().groups, group) > 0;
        const Placement placed = groups.placementAt(group, level.time());
        const auto points = groups.track(group).points();
        if (selected)
            addSweptArea(scene, level, group, withAlpha(groupColor, 0.13));
        addLines(scene, {points.begin(), points.end()},
                 withAlpha(groupColor, selected ? 0.95 : 0.5));
        addGroupOutline(scene, groups.shape(group), placed,
                        selected ? handleColor : withAlpha(groupColor, 0.3), selected ? 0.9 : 0.5);
        if (points.size() > 1 && !selected)
            scene.strokes.push_back(
                spot(Stroke::Style::Disc, points.back(), withAlpha(groupColor, 0.6), 0, 2.5));
    }
    if (const std::optional<int> group = onlySelected(); group && !groups.empty())
        addDashes(scene, groups.info(*group).position(), turningKnob(level, *group),
                  withAlpha(handleColor, 0.7));
}

Picker GroupEditor::pathDrawer(int group) const
{
    const auto drawn = [this, group]() -> const BrickGroup* {
        return group < std::ssize(m_document.level().groups) ? &m_document.level().groups[group]
                                                             : nullptr;
    };
    return {tr("Click the points that the group goes through. Esc or a right click ends the path."),
            [=, this](Vec2 point, bool snap) {
                if (!drawn() || drawn()->path.size() >= limits::pathPoints.most)
                    return false;
                BrickGroup longer = *drawn();
                longer.path.push_back({m_drags.snapped(point, snap)});
                m_drags.store(tr("Change Group's Path"), group, longer);
                return true;
            },
            [=, this](Scene& scene, Vec2 point) {
                if (drawn())
                    addDashes(scene, routeOf(*drawn(), false).back(), m_drags.snapped(point, true),
                              handleColor);
            }};
}

std::optional<int> GroupEditor::onlySelected() const
{
    const PartList& selected = m_document.selectedParts();
    return selected.size() == 1 && selected.objects.empty() ? std::optional(selected.groups.front())
                                                            : std::nullopt;
}

Vec2 GroupEditor::turningKnob(const Game& level, int group) const
{
    const GroupShape& shape = level.groups().shape(group);
    const double height = shape.isRing() ? shape.reach() : shape.lattice().bounds().high.y;
    return level.groups().track(group).placementAt(0).toField(
        Vec2(0, height + 1.2 * m_drags.unit()));
}

} // namespace carom
