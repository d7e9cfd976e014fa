#pragma once

#include "core/level/Pack.h"

#include <QWidget>

#include <functional>

class QComboBox;

namespace carom {

class Document;

/// Ties a path to the place in a pack where it lives.
struct PathBinding {
    std::string key; ///< Widgets add `.point`, `.add`, `.remove`, `.x` and `.y`.
    QString owner;   ///< For undo names.
    std::function<const Path&()> get;
    std::function<Result<void>(Pack&, Path)> set;
    std::function<Result<void>(Path&)> addPoint;
    /// Is told which point the designer is looking at.
    std::function<void(Path&, int)> removePoint;
};

/// Adds and removes a path's points, and edits the place of the one that is chosen.
class PathRows : public QWidget {
    Q_OBJECT

public:
    PathRows(Document& document, PathBinding binding, QWidget* parent = nullptr);

private:
    QWidget* pointsRow();
    QWidget* placeRow(const Property<PathPoint>& property);
    void listPoints();
    Result<void> change(Pack& pack, const std::function<Result<void>(Path&)>& edit) const;
    /// Within the path, unless that is empty.
    int chosen() const;

    Document& m_document;
    PathBinding m_binding;
    QComboBox* m_points;
};

} // namespace carom
