#pragma once

#include "core/level/Pack.h"
#include "editor/panels/lists/ListPanel.h"

namespace carom {

/// One of the pack's palettes, to paint with, add to and delete from.
class PalettePanel : public ListPanel {
    Q_OBJECT

public:
    /// Add, duplicate, edit and delete, for a menu.
    QList<QAction*> entryActions() const { return commands(); }

signals:
    /// The designer wants to see the properties of the document's brush.
    void editRequested();

protected:
    struct Wording {
        QString text;
        QString help;
    };
    struct Wordings {
        Wording add, duplicate, edit, remove;
    };

    PalettePanel(Document& document, Layer layer, const Wordings& wordings, QWidget* parent);

    /// Runs `change`, which appends an entry, and makes that the brush.
    void append(const QString& text, const std::function<Result<void>(Pack&)>& change);

    virtual void add() = 0;
    virtual void duplicate(Tile tile) = 0;
    virtual void remove(Pack& pack, Tile tile) const = 0;
    /// Such as "3 bricks".
    virtual QString countText(int uses) const = 0;

private:
    void edit(Tile tile);
    void askToRemove(const QString& title);

    Layer m_layer;
};

} // namespace carom
