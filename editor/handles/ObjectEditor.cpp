#include "editor/handles/ObjectEditor.h"

#include "core/base/Limits.h"
#include "core/edits/PackEdits.h"
#include "core/physics/PaddleTrack.h"
#include "core/scene/Looks.h"
#include "editor/document/Document.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace carom {
namespace {

constexpr double angleStep = 5;
/// The gravity that a zone's arrow stands for when it reaches the rim.
constexpr double pullAtRim = 40;

double roundedTo(double value, double steps)
{
    return std::round(value * steps) / steps;
}

/// From a floater's place through its path and back.
std::vector<Vec2> routeOf(const FieldObject& floater)
{
    std::vector<Vec2> route{floater.position()};
    for (const PathPoint& point : floater.path)
        route.push_back(point.at);
    route.push_back(floater.position());
    return route;
}

void moveBy(FieldObject& object, Vec2 offset)
{
    // Rounded, so that sums of short decimals stay short in the file.
    const auto moved = [&](Vec2 point) {
        return Vec2(roundedTo(point.x + offset.x, 1e6), roundedTo(point.y + offset.y, 1e6));
    };
    const Vec2 position = moved(object.position());
    object.x = position.x;
    object.y = position.y;
    for (PathPoint& point : object.path)
        point.at = moved(point.at);
}

FieldObject fitToSave(FieldObject object)
{
    for (const auto& property : objectProperties(object.type))
        property.set(object, property.nearest(property.get(object)));
    for (PathPoint& point : object.path)
        point.at = glm::clamp(point.at, -farthestPlace, farthestPlace);
    return object;
}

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
    moveBy(object, snapped(point, true));
    if (object.type == ObjectType::Barrier)
        object.length = snapped(5 * unit(), true);
    else
        object.radius = snapped((object.type == ObjectType::Zone ? 3.5 : 1) * unit(), true);
    if (object.type == ObjectType::Zone)
        object.gravity = {0, 20};
    if (object.type == ObjectType::Floater)
        object.score = 50;
    if (!add(tr("Add Object"), {object}))
        return std::nullopt;
    return bodyHandle(*m_document.selectedObject());
}

void ObjectEditor::duplicateSelected()
{
    std::vector<FieldObject> copies;
    for (const int index : m_document.selectedObjects()) {
        copies.push_back(m_document.level().objects[index]);
        moveBy(copies.back(), snapped(Vec2(1, -1) * unit(), true));
    }
    add(tr("Duplicate %Ln Objects", nullptr, int(copies.size())), copies);
}

void ObjectEditor::deleteSelected()
{
    std::vector<int> indexes = m_document.selectedObjects();
    std::ranges::sort(indexes, std::greater());
    m_document.selectObjects({});
    m_document.edit(tr("Delete %Ln Objects", nullptr, int(indexes.size())), [&](Pack& pack) {
        auto& objects = pack.levels[m_document.levelIndex()].objects;
        for (const int index : indexes)
            objects.erase(objects.begin() + index);
    });
}

std::vector<Handle> ObjectEditor::handles() const
{
    std::vector<Handle> handles;
    handles.reserve(m_document.level().objects.size());
    for (int index = 0; index < std::ssize(m_document.level().objects); ++index)
        handles.push_back(bodyHandle(index));
    if (const auto index = onlySelected()) {
        addShapeHandles(handles, *index);
        if (m_document.level().objects[*index].type == ObjectType::Floater)
            addRouteHandles(handles, *index);
    }
    addTrackHandles(handles);
    return handles;
}

void ObjectEditor::addTo(Scene& scene) const
{
    for (const FieldObject& object : m_document.level().objects) {
        if (!object.path.empty())
            addLines(scene, routeOf(object), withAlpha(floaterColor, 0.45));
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

bool ObjectEditor::add(const QString& text, const std::vector<FieldObject>& objects)
{
    std::vector<int> indexes;
    const bool added = m_document.edit(text, [&](Pack& pack) {
        Level& level = pack.levels[m_document.levelIndex()];
        Result<void> done;
        for (size_t next = 0; next < objects.size() && done; ++next) {
            indexes.push_back(int(level.objects.size()));
            done = addObject(level, fitToSave(objects[next]));
        }
        return done;
    });
    if (added)
        m_document.selectObjects(indexes);
    return added;
}

void ObjectEditor::moveSelected(const std::vector<FieldObject>& before, Vec2 offset) const
{
    const std::vector<int>& selected = m_document.selectedObjects();
    m_document.edit(tr("Move %Ln Objects", nullptr, int(selected.size())), [&](Pack& pack) {
        for (const int index : selected) {
            // An undo in mid-drag may have changed how many there are.
            if (index >= std::ssize(before))
                continue;
            FieldObject object = before[index];
            moveBy(object, offset);
            pack.levels[m_document.levelIndex()].objects[index] = fitToSave(object);
        }
    });
}

std::optional<int> ObjectEditor::onlySelected() const
{
    return m_document.selectedObjects().size() == 1 ? m_document.selectedObject() : std::nullopt;
}

void ObjectEditor::store(const QString& text, int index, const FieldObject& object) const
{
    m_document.edit(text, [&](Pack& pack) {
        // An undo in mid-drag may have taken it away.
        if (auto& objects = pack.levels[m_document.levelIndex()].objects;
            index < std::ssize(objects))
            objects[index] = fitToSave(object);
    });
}

Handle ObjectEditor::handleOf(int index, Vec2 position, const QString& text,
                              const Change& change) const
{
    return {position, [=, this, before = m_document.level().objects[index]](Vec2 to, bool snap) {
                FieldObject object = before;
                change(object, to, snap);
                store(text, index, object);
            }};
}

Handle ObjectEditor::bodyHandle(int index) const
{
    struct Hold {
        std::vector<FieldObject> before;
        std::vector<int> selectionAfterClick;
    };
    const auto hold = std::make_shared<Hold>();
    const FieldObject& body = m_document.level().objects[index];
    Handle handle{body.position(), [this, hold, from = body.position()](Vec2 to, bool snap) {
                      moveSelected(hold->before, snapped(to, snap) - from);
                  }};
    handle.look = Handle::Look::None;
    // A zone is taken by its centre alone, so that the bricks inside it can still be painted.
    handle.radius = body.type == ObjectType::Floater ? body.radius : 0;
    handle.halfSpan = body.type == ObjectType::Barrier ? body.halfSpan() : Vec2(0);
    // A press on a selected object may be the start of a drag of them all, so only a click
    // takes anything out of the selection.
    handle.taken = [this, hold, index](bool adding) {
        std::vector<int> others = m_document.selectedObjects();
        const bool wasSelected = std::erase(others, index) > 0;
        std::vector<int> held = adding || wasSelected ? others : std::vector<int>();
        held.push_back(index);
        m_document.selectObjects(held);
        hold->before = m_document.level().objects;
        if (adding)
            hold->selectionAfterClick = wasSelected ? others : held;
        else
            hold->selectionAfterClick = {index};
    };
    handle.clicked = [this, hold] { m_document.selectObjects(hold->selectionAfterClick); };
    return handle;
}

void ObjectEditor::addShapeHandles(std::vector<Handle>& handles, int index) const
{
    const FieldObject& shape = m_document.level().objects[index];
    if (shape.type == ObjectType::Barrier) {
        for (const double end : {-1.0, 1.0}) {
            handles.push_back(
                handleOf(index, shape.position() + shape.halfSpan() * end, tr("Turn Barrier"),
                         [this, end](FieldObject& barrier, Vec2 to, bool snap) {
                             const Vec2 half = (to - barrier.position()) * end;
                             const double angle = glm::degrees(std::atan2(half.y, half.x));
                             barrier.angle = snap ? std::round(angle / angleStep) * angleStep
                                                  : roundedTo(angle, 10);
                             barrier.length = snapped(2 * length(half), snap);
                         }));
        }
        return;
    }
    handles.push_back(handleOf(index, shape.position() + Vec2(shape.radius, 0), tr("Resize Object"),
                               [this](FieldObject& object, Vec2 to, bool snap) {
                                   object.radius = snapped(distance(to, object.position()), snap);
                               }));
    if (shape.type == ObjectType::Zone) {
        handles.push_back(
            handleOf(index, arrowTipOf(shape), tr("Change Zone's Gravity"),
                     [](FieldObject& zone, Vec2 to, bool snap) {
                         const Vec2 pull = (to - zone.position()) * (pullAtRim / zone.radius);
                         const double steps = snap ? 0.5 : 10;
                         zone.gravity = {roundedTo(pull.x, steps), roundedTo(pull.y, steps)};
                     }));
    }
}

void ObjectEditor::addRouteHandles(std::vector<Handle>& handles, int index) const
{
    const FieldObject& floater = m_document.level().objects[index];
    const QString text = tr("Change Floater's Path");
    const int points = int(floater.path.size());
    for (int point = 0; point < points; ++point) {
        handles.push_back(handleOf(index, floater.path[point].at, text,
                                   [this, point](FieldObject& object, Vec2 to, bool snap) {
                                       object.path[point].at = snapped(to, snap);
                                   }));
        handles.back().remove = [=, this, object = floater]() mutable {
            object.path.erase(object.path.begin() + point);
            store(text, index, object);
        };
    }

    // To and fro, the way back is the way there; with no path, the first point waits at the rim.
    const std::vector<Vec2> route = routeOf(floater);
    for (int leg = points == 1 ? 1 : 0; leg <= points && points < int(limits::pathPoints.most);
         ++leg) {
        const Vec2 middle = points == 0 ? floater.position() - Vec2(floater.radius + unit(), 0)
                                        : (route[leg] + route[leg + 1]) / 2.0;
        handles.push_back(
            handleOf(index, middle, text, [this, leg](FieldObject& object, Vec2 to, bool snap) {
                object.path.insert(object.path.begin() + leg, {snapped(to, snap)});
            }));
        handles.back().look = Handle::Look::Plus;
    }
}

void ObjectEditor::addTrackHandles(std::vector<Handle>& handles) const
{
    const Path& path = m_document.pack().paddlePathOf(m_document.level());
    const auto dragging = [this](const Path& before, size_t point) {
        return [this, before, point](Vec2 to, bool snap) {
            Path moved = before;
            Vec2& at = moved[point].at;
            const Vec2 wanted = snapped(to, snap);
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
            path[point].at.x - path[point - 1].at.x < 2 * unit())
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

Vec2 ObjectEditor::snapped(Vec2 point, bool snap) const
{
    return {snapped(point.x, snap), snapped(point.y, snap)};
}

double ObjectEditor::snapped(double length, bool snap) const
{
    // Quarters of a unit in a field of the default size, and ten times that in one ten times as
    // big.
    const double steps = (snap ? 4 : 100) / std::pow(10, std::round(std::log10(unit())));
    return std::clamp(roundedTo(length, steps), -farthestPlace, farthestPlace);
}

double ObjectEditor::unit() const
{
    return unitOf(m_document.pack().settingsOf(m_document.level()));
}

} // namespace carom
