#pragma once

#include "core/level/FieldObject.h"
#include "core/scene/Scene.h"
#include "editor/handles/Handle.h"

#include <QObject>

#include <optional>

namespace carom {

class Document;

/// Places a level's objects, and gives them and the paddle's path their handles.
class ObjectEditor : public QObject {
    Q_OBJECT

public:
    explicit ObjectEditor(Document& document) : m_document(document) {}

    /// What the next click in a view places.
    std::optional<ObjectType> placing() const { return m_placing; }
    void startPlacing(std::optional<ObjectType> type);
    /// Returns the new object's handle, so that the click can go on as a drag.
    std::optional<Handle> place(Vec2 point);

    void duplicateSelected();
    void deleteSelected();

    std::vector<Handle> handles() const;
    /// The floaters' paths, and the outline of what is selected.
    void addTo(Scene& scene) const;

signals:
    void placingChanged();

private:
    /// Changes a copy of the object as it was when the drag began.
    using Change = std::function<void(FieldObject&, Vec2 to, bool snap)>;

    /// Selects them, too.
    bool add(const QString& text, const std::vector<FieldObject>& objects);
    void moveSelected(const std::vector<FieldObject>& before, Vec2 offset) const;
    void store(const QString& text, int index, const FieldObject& object) const;
    Handle handleOf(int index, Vec2 position, const QString& text, const Change& change) const;
    Handle bodyHandle(int index) const;
    /// Nothing unless exactly one object is selected.
    std::optional<int> onlySelected() const;
    void addShapeHandles(std::vector<Handle>& handles, int index) const;
    void addRouteHandles(std::vector<Handle>& handles, int index) const;
    void addTrackHandles(std::vector<Handle>& handles) const;
    void storeTrack(const Path& path) const;
    Vec2 snapped(Vec2 point, bool snap) const;
    double snapped(double length, bool snap) const;
    double unit() const;

    Document& m_document;
    std::optional<ObjectType> m_placing;
};

} // namespace carom
