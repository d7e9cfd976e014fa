#pragma once

#include "editor/panels/inspector/EntryPanel.h"

class QMenu;
class QVBoxLayout;

namespace carom {

/// Edits the brick kind that is the document's brush. Its widgets are named `brick.` and a key of
/// the kind in the file, such as `brick.hits` or `brick.bounce.min`.
class BrickKindPanel : public EntryPanel<BrickKind> {
    Q_OBJECT

public:
    explicit BrickKindPanel(Document& document, QWidget* parent = nullptr);

private:
    QWidget* textureRow();
    void addTokenRow(QVBoxLayout& rows);
    QWidget* growsRow();
    void offerKinds(QMenu& menu);
    void addBounce();
};

} // namespace carom
