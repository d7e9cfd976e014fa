#pragma once

#include "editor/panels/ListPanel.h"

namespace carom {

struct BrickKind;

/// The pack's brick kinds, to paint with, add and delete.
class PalettePanel : public ListPanel {
    Q_OBJECT

public:
    explicit PalettePanel(Document& document, QWidget* parent = nullptr);

    /// Add, duplicate, edit and delete, for a menu.
    QList<QAction*> kindActions() const { return commands(); }

signals:
    /// The designer wants to see the properties of the document's brush.
    void editRequested();

private:
    void add();
    void duplicate();
    void append(const QString& text, const BrickKind& kind);
    void askToRemove();
    void remove();
};

} // namespace carom
