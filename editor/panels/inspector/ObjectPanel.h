#pragma once

#include "core/level/FieldObject.h"

#include <QWidget>

#include <functional>
#include <optional>

class QVBoxLayout;

namespace carom {

class Document;
class ScrollingForm;
struct Pack;
struct PathBinding;
struct PropertyBinding;

/// Edits the selected objects while they are of one type. Its widgets are named by that type and a
/// key in the file, such as `zone.gravity.x`. Without a type it edits what objects of different
/// types share, under names such as `objects.radius`.
class ObjectPanel : public QWidget {
    Q_OBJECT

public:
    ObjectPanel(Document& document, std::optional<ObjectType> type, QWidget* parent = nullptr);

private:
    void addOwnRows(ScrollingForm& form, QVBoxLayout* rows, ObjectType type);
    void addSharedRows(QVBoxLayout& rows);
    QWidget* idRow();
    QWidget* colorRow();
    QWidget* dropRow();
    QWidget* exitRow();
    /// `choices` gives a text for each value, and the selected object's own; `choose` gets its
    /// index.
    QWidget* listRow(const char* key, const QString& label, const QString& help,
                     const std::function<std::pair<QStringList, int>()>& choices,
                     const std::function<Result<void>(Pack&, int)>& choose);
    /// The object that was selected last; null unless it is for this panel.
    const FieldObject* selected() const;
    bool anySelected(const std::function<bool(const FieldObject&)>& holds) const;
    Result<void> change(Pack& pack, const std::function<void(FieldObject&)>& edit) const;
    PropertyBinding bind(const Property<FieldObject>& property) const;
    PathBinding bindPath() const;

    Document& m_document;
    std::optional<ObjectType> m_type;
    Choice m_name;
};

} // namespace carom
