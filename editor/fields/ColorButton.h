#pragma once

#include "editor/fields/TextRow.h"

#include <QAbstractButton>

namespace carom {

/// With or without its `#`.
Result<Color> typedColor(const std::string& typed);

/// A swatch that opens a colour dialog. The document follows the dialog live, as one undo step
/// that Cancel takes back.
class ColorButton : public QAbstractButton {
    Q_OBJECT

public:
    /// The text of `binding` is a colour as `#rrggbb`.
    ColorButton(Document& document, TextBinding binding, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {44, fontMetrics().height() + 8}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void openDialog();

    Document& m_document;
    TextBinding m_binding;
    QColor m_color;
};

} // namespace carom
