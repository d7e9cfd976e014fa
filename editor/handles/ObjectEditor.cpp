#include "editor/handles/ObjectEditor.h"

#include "core/base/Limits.h"
#include "core/physics/PaddleTrack.h"
#include "core/scene/Looks.h"
#include "editor/document/Document.h"
#include "editor/handles/PartEdits.h"
#include "editor/handles/PartMarks.h"
#include "editor/widgets/NumberTexts.h"

namespace carom {
namespace {

/// The gravity that a zone's arrow stands for when it reaches the rim.
constexpr double pullAtRim = 40;

Vec2 arrowTipOf(const FieldObject& zone)
{
    return zone.position() + zone.gravity * (zone.radius / pullAtRim);
}

} // namespace

void ObjectEditor::startPlacing(std::optional<ObjectType> type)
{
    if (std::exchange(m_placing, type) != type)
        emit placingChanged();
}

std::optional<Handle> ObjectEditor::place(Vec2 point)
{
    FieldObject object{.type = m_placing.value_or(ObjectType::Floater)};
    startPlacing(std::nullopt);
    moveBy(object, m_drags.snapped(point, true));
    if (object.type == ObjectType::Barrier)
        object.length = m_drags.snapped(5 * m_drags.unit(), true);
    else
        object.radius =
            m_drags.snapped((object.type == ObjectType::Zone ? 3.5 : 1) * m_drags.unit(), true);
    if (object.type == ObjectType::Zone)
        object.gravity = {0, 20};
    if (object.type == ObjectType::Floater)
        object.score = 50;
    Level parts{.objects = {object}};
    if (object.type == ObjectType::Portal) {
        // One alone would do nothing, so its exit comes with it.
        const double middle = m_document.pack().settingsOf(m_document.level()).field.width / 2;
        moveBy(object, m_drags.snapped(Vec2(object.x < middle ? 6 : -6, 0) * m_drags.unit(), true));
        parts.objects.insert(parts.objects.begin(), object);
        parts.objects[0].to = parts.objects[1].id = "portal";
        parts.objects[1].to = parts.objects[0].id = "portal2";
    }
    if (!addAndSelect(m_document, tr("Add Object"), parts))
        return std::nullopt;
    m_document.selectObject(m_document.selectedObject());
    return bodyHandle(*m_document.selectedObject());
}

std::vector<Handle> ObjectEditor::handles() const
{
    std::vector<Handle> handles;
    handles.reserve(m_document.level().objects.size());
    for (int index = 0; index < std::ssize(m_document.level().objects); ++index)
        handles.push_back(bodyHandle(index));
    if (const auto index = onlySelected()) {
        addShapeHandles(handles, *index);
        const FieldObject& object = m_document.level().objects[*index];
        if (object.type == ObjectType::Floater)
            m_drags.addRouteHandles<FieldObject>(handles, *index, tr("Change Floater's Path"), true,
                                                 object.position() -
                                                     Vec2(object.radius + m_drags.unit(), 0));
    }
    addTrackHandles(handles);
    return handles;
}

void ObjectEditor::addTo(Scene& scene) const
{
    for (const FieldObject& object : m_document.level().objects) {
        if (!object.path.empty())
            addLines(scene, routeOf(object, true), withAlpha(floaterColor, 0.45));
        if (const int exit = m_document.level().objectWithId(object.to); exit >= 0)
            addDashes(scene, object.position(), m_document.level().objects[exit].position(),
                      withAlpha(portalColor, 0.4));
        if (object.type == ObjectType::Zone)
            scene.strokes.push_back(spot(Stroke::Style::Disc, object.position(), 0xc0d9c4ff, 0, 4));
    }
    for (const int index : m_document.selectedObjects()) {
        const FieldObject& object = m_document.level().objects[index];
        const Vec2 centre = object.position();
        if (object.type == ObjectType::Barrier)
            addLines(scene, {centre - object.halfSpan(), centre + object.halfSpan()}, handleColor);
        else
            scene.strokes.push_back(
                spot(Stroke::Style::Ring, centre, handleColor, object.radius, 1));
        if (object.type == ObjectType::Zone && onlySelected())
            addLines(scene, {centre, arrowTipOf(object)}, handleColor);
    }
}

std::optional<int> ObjectEditor::onlySelected() const
{
    return m_document.selectedParts().size() == 1 ? m_document.selectedObject() : std::nullopt;
}

Handle ObjectEditor::bodyHandle(int index) const
{
    const FieldObject& body = m_document.level().objects[index];
    Handle handle = m_drags.bodyHandle<FieldObject>(index);
    // A zone is taken by its centre alone, so that the bricks inside it can still be painted.
    handle.radius =
        body.type == ObjectType::Floater || body.type == ObjectType::Portal ? body.radius : 0;
    handle.halfSpan = body.type == ObjectType::Barrier ? body.halfSpan() : Vec2(0);
    return handle;
}

void ObjectEditor::addShapeHandles(std::vector<Handle>& handles, int index) const
{
    const FieldObject& shape = m_document.level().objects[index];
    if (shape.type == ObjectType::Barrier) {
        for (const double end : {-1.0, 1.0}) {
            handles.push_back(m_drags.handleOf<FieldObject>(
                index, shape.position() + shape.halfSpan() * end, tr("Turn Barrier"),
                [this, end](FieldObject& barrier, Vec2 to, bool snap) {
                    const Vec2 half = (to - barrier.position()) * end;
                    barrier.angle = PartDrags::snappedAngle(half, snap);
                    barrier.length = m_drags.snapped(2 * length(half), snap);
                }));
        }
        return;
    }
    handles.push_back(m_drags.handleOf<FieldObject>(
        index, shape.position() + Vec2(shape.radius, 0), tr("Resize Object"),
        [this](FieldObject& object, Vec2 to, bool snap) {
            object.radius = m_drags.snapped(distance(to, object.position()), snap);
        }));
    if (shape.type == ObjectType::Zone) {
        handles.push_back(m_drags.handleOf<FieldObject>(
            index, arrowTipOf(shape), tr("Change Zone's Gravity"),
            [](FieldObject& zone, Vec2 to, bool snap) {
                const Vec2 pull = (to - zone.position()) * (pullAtRim / zone.radius);
                const double step = snap ? 2 : 0.1;
                zone.gravity = {roundedTo(step, pull.x), roundedTo(step, pull.y)};
            }));
    }
}

void ObjectEditor::addTrackHandles(std::vector<Handle>& handles) const
{
    const Path& path = m_document.pack().paddlePathOf(m_document.level());
    const auto dragging = [this](const Path& before, size_t point) {
        return [this, before, point](Vec2 to, bool snap) {
            Path moved = before;
            Vec2& at = moved[point].at;
            const Vec2 wanted = m_drags.snapped(to, snap);
            at.y = wanted.y;
            // It stops short of its neighbours, since x has to rise.
            if ((point == 0 || wanted.x > moved[point - 1].at.x) &&
                (point + 1 == moved.size() || wanted.x < moved[point + 1].at.x))
                at.x = wanted.x;
            storeTrack(moved);
        };
    };
    const PaddleTrack track(path, 0);
    for (size_t point = 0; point < path.size(); ++point) {
        Path other = path;
        other.erase(other.begin() + ptrdiff_t(point));
        handles.push_back({.position = path[point].at,
                           .moveTo = dragging(path, point),
                           .remove = [this, other] { storeTrack(other); }});
        if (point == 0 || path.size() >= limits::pathPoints.most ||
            path[point].at.x - path[point - 1].at.x < 2 * m_drags.unit())
            continue;
        const double x = (path[point - 1].at.x + path[point].at.x) / 2;
        other = path;
        other.insert(other.begin() + ptrdiff_t(point), {{x, track.heightAt(x)}});
        handles.push_back({other[point].at, dragging(other, point), Handle::Look::Plus});
    }
}

void ObjectEditor::storeTrack(const Path& path) const
{
    m_document.edit(tr("Change Paddle's Path"), [&](Pack& pack) {
        std::optional<Path>& own = pack.levels[m_document.levelIndex()].paddlePath;
        (own ? *own : pack.paddlePath) = path;
    });
}

} // namespace carom
