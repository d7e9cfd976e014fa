#pragma once

#include "core/level/Holders.h"
#include "editor/panels/custom/ValueRow.h"

#include <QWidget>

class QVBoxLayout;

namespace carom {

/// The custom properties of the pack, or of its current levels, kind, power-up or objects. A
/// value's editor is named like `custom.level.parTime`.
class CustomRows : public QWidget {
    Q_OBJECT

public:
    CustomRows(Document& document, Holder holder, QWidget* parent = nullptr);

private:
    /// All that the widgets of one property depend on.
    struct Shape {
        PropertyType type;
        bool asJson = false; ///< It has no type, or does not fit it.
        size_t elements = 0;

        bool operator==(const Shape&) const = default;
    };

    /// The last is the one that is shown.
    std::vector<HolderPlace> places() const;
    CustomProperties shownValues() const;
    void refresh();
    ValueBinding bind(const PropertyType& type) const;
    void addRows(const Shape& shape, QVBoxLayout& rows);
    void addElements(const Shape& shape, const ValueBinding& list, QVBoxLayout& rows);

    Document& m_document;
    Holder m_holder;
    QWidget* m_rows = nullptr;
    std::optional<std::pair<CustomProperties, PropertyTypes>> m_seen;
    std::vector<Shape> m_shapes;
};

} // namespace carom
