#pragma once

#include "core/level/Pack.h"
#include "editor/widgets/FormRow.h"

#include <functional>

class QLineEdit;

namespace carom {

class Document;

/// Ties a line of text to the place in a pack where it lives.
struct TextBinding {
    QString objectName;
    QString label;
    QString help;
    QString undoName;
    std::function<std::string()> get;
    std::function<Result<void>(Pack&, const std::string&)> set;
    /// Whether every key counts at once. Otherwise only the finished text has to be valid.
    bool live = true;
    /// Whether the things that are edited together disagree.
    std::function<bool()> differs;
};

/// Edits one line of text, and follows the document by itself.
class TextRow : public FormRow {
    Q_OBJECT

public:
    TextRow(Document& document, TextBinding binding, QWidget* parent = nullptr);

private:
    void commit();
    void reload();
    bool differs() const { return m_binding.differs && m_binding.differs(); }

    Document& m_document;
    TextBinding m_binding;
    QLineEdit* m_field;
    std::string m_value;
    bool m_mixed = false;
};

} // namespace carom
