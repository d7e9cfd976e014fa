#pragma once

#include "core/level/FieldObject.h"

#include <QWidget>

#include <functional>

namespace carom {

class Document;
struct Pack;
struct PathBinding;
struct PropertyBinding;

/// Edits the selected object while it is of one type. Its widgets are named by that type and a key
/// in the file, such as `zone.gravity.x`.
class ObjectPanel : public QWidget {
    Q_OBJECT

public:
    ObjectPanel(Document& document, ObjectType type, QWidget* parent = nullptr);

private:
    /// Null unless the selected object is of this panel's type.
    const FieldObject* selected() const;
    Result<void> change(Pack& pack, const std::function<void(FieldObject&)>& edit) const;
    PropertyBinding bind(const Property<FieldObject>& property) const;
    PathBinding bindPath() const;

    Document& m_document;
    ObjectType m_type;
    Choice m_name;
};

} // namespace carom
