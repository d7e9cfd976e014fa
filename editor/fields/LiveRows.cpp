#include "editor/fields/LiveRows.h"

#include "editor/document/Document.h"
#include "editor/widgets/FormRow.h"
#include "editor/widgets/Section.h"

#include <QLabel>

namespace carom {

void follow(Document& document, QWidget& widget, const std::function<void()>& refresh)
{
    for (const auto signal :
         {&Document::changed, &Document::currentChanged, &Document::fileStateChanged})
        QObject::connect(&document, signal, &widget, refresh);
    refresh();
}

void showWhile(Document& document, QWidget& widget, const std::function<bool()>& holds)
{
    follow(document, widget, [&widget, holds] { widget.setVisible(holds()); });
}

QLabel* makeNote(Document& document, QWidget& parent, const std::function<QString()>& text)
{
    auto* note = new QLabel(&parent);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);
    note->setContentsMargins(FormRow::gutter + rowSpacing, 1, rowSpacing, 3);
    // A long file name must not widen the dock.
    note->setMinimumWidth(1);
    follow(document, *note, [note, text] {
        note->setText(text());
        note->setVisible(!note->text().isEmpty());
    });
    return note;
}

} // namespace carom
