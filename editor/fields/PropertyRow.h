#pragma once

#include "editor/fields/PropertyBinding.h"
#include "editor/widgets/FormRow.h"

class QAbstractButton;

namespace carom {

class Document;

/// Edits one property of any type, and follows the document by itself. The field, combo box or
/// check box is named by the property's key; the others add `.slider`, `.reset` and `.override`.
class PropertyRow : public FormRow {
    Q_OBJECT

public:
    PropertyRow(Document& document, PropertyBinding binding, QWidget* parent = nullptr);

    /// Shows the value afresh, and drops whatever is being typed.
    void reload();

private:
    void addOverrideMarker();
    QWidget* addNumber();
    QWidget* addChoice();
    QWidget* addFlag();
    void addReset();

    void change(double value);
    /// Touches no widget unless the value has changed.
    void refresh();

    Document& m_document;
    PropertyBinding m_binding;
    std::function<void(double, bool mixed)> m_show;
    QAbstractButton* m_marker = nullptr;
    QAbstractButton* m_reset = nullptr;
    double m_value = 0;
    bool m_overridden = false;
    bool m_mixed = false;
};

} // namespace carom
