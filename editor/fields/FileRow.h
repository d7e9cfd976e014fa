#pragma once

#include "editor/fields/TextRow.h"

namespace carom {

/// FreshNames a picture or a sound by its path from the pack's folder, and says if it is not there.
class FileRow : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Picture, Sound, Any };

    FileRow(Document& document, Kind kind, const TextBinding& binding, QWidget* parent = nullptr);

    /// Its field and its button alone.
    static TextRow* makeField(Document& document, Kind kind, TextBinding binding);

private:
    static void browse(Document& document, Kind kind, const TextBinding& binding, QWidget* parent);
};

} // namespace carom
