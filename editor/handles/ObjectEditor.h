#pragma once

#include "core/level/FieldObject.h"
#include "core/scene/Scene.h"
#include "editor/handles/PartDrags.h"

#include <QObject>

#include <optional>

namespace carom {

class Document;

/// Places a level's objects, and gives them and the paddle's path their handles.
class ObjectEditor : public QObject {
    Q_OBJECT

public:
    explicit ObjectEditor(Document& document) : m_document(document), m_drags(document) {}

    /// What the next click in a view places.
    std::optional<ObjectType> placing() const { return m_placing; }
    void startPlacing(std::optional<ObjectType> type);
    /// Returns the new object's handle, so that the click can go on as a drag.
    std::optional<Handle> place(Vec2 point);

    std::vector<Handle> handles() const;
    /// The floaters' paths, where portals lead, and the outline of what is selected.
    void addTo(Scene& scene) const;

signals:
    void placingChanged();

private:
    Handle bodyHandle(int index) const;
    /// Nothing unless exactly one object is selected.
    std::optional<int> onlySelected() const;
    void addShapeHandles(std::vector<Handle>& handles, int index) const;
    void addTrackHandles(std::vector<Handle>& handles) const;
    void storeTrack(const Path& path) const;

    Document& m_document;
    PartDrags m_drags;
    std::optional<ObjectType> m_placing;
};

} // namespace carom
