#pragma once

#include "editor/panels/properties/TextRow.h"

namespace carom {

/// Names a picture or a sound by its path from the pack's folder, and says if it is not there.
class FileRow : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Picture, Sound };

    FileRow(Document& document, Kind kind, TextBinding binding, QWidget* parent = nullptr);

private:
    Result<std::string> relative(const QString& name) const;
    QString complaint() const;
    void browse(Kind kind);

    Document& m_document;
    TextBinding m_binding;
};

} // namespace carom
