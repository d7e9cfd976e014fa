#include "editor/fields/TextRow.h"

#include "editor/document/Document.h"
#include "editor/fields/PropertyBinding.h"
#include "editor/widgets/FieldKeys.h"

#include <QLineEdit>

namespace carom {

TextRow::TextRow(Document& document, TextBinding binding, QWidget* parent)
    : FormRow(binding.label, binding.help, parent), m_document(document),
      m_binding(std::move(binding)), m_field(new QLineEdit)
{
    m_field->setObjectName(m_binding.objectName);
    m_field->setAccessibleDescription(m_binding.help);
    addEditor(m_field);
    shareKeysWithWindow(
        *m_field, [this] { commit(); },
        [this] {
            const bool typing = m_field->isModified();
            reload();
            return typing;
        });

    // A field commits as its window closes, when the document may have gone already.
    connect(m_field, &QLineEdit::editingFinished, &document, [this] { commit(); });
    if (m_binding.live)
        connect(m_field, &QLineEdit::textEdited, this, &TextRow::commit);
    connect(&document, &Document::changed, this, [this] {
        if (m_binding.get() != m_value || differs() != m_mixed)
            reload();
    });
    connect(&document, &Document::currentChanged, this, &TextRow::reload);
    reload();
}

void TextRow::commit()
{
    if (!m_field->isModified())
        return;
    const std::string typed = m_field->text().toStdString();
    m_document.edit(m_binding.undoName, [&](Pack& pack) { return m_binding.set(pack, typed); },
                    {.mergeKey = m_binding.live ? m_binding.objectName : QString()});
    reload();
}

void TextRow::reload()
{
    m_value = m_binding.get();
    if (m_mixed != differs()) {
        m_mixed = !m_mixed;
        m_field->setPlaceholderText(m_mixed ? mixedText() : QString());
        markMixed(m_mixed);
    }
    // Setting the same text again would move the cursor.
    if (const QString text = m_mixed ? QString() : QString::fromStdString(m_value);
        text != m_field->text()) {
        m_field->setText(text);
        if (!m_field->hasFocus())
            m_field->setCursorPosition(0);
    }
    m_field->setModified(false);
}

} // namespace carom
