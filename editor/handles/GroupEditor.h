#pragma once

#include "core/game/Game.h"
#include "editor/handles/PartDrags.h"
#include "editor/handles/Picker.h"

namespace carom {

/// Gives a level's groups their handles. `level` is its game, at the time that is shown.
class GroupEditor {
    Q_DECLARE_TR_FUNCTIONS(carom::GroupEditor)

public:
    explicit GroupEditor(Document& document) : m_document(document), m_drags(document) {}

    /// They are good for as long as `level` is, and can be dragged after that.
    std::vector<Handle> handles(const Game& level) const;
    /// The paths, the swept areas, and the outline of what is selected.
    void addTo(Scene& scene, const Game& level) const;
    /// Adds a point to the group's path with each click.
    Picker pathDrawer(int group) const;

private:
    std::optional<int> onlySelected() const;
    Vec2 turningKnob(const Game& level, int group) const;

    Document& m_document;
    PartDrags m_drags;
};

} // namespace carom
