#pragma once

#include "editor/grid/stamps/StampDialog.h"

class QFontComboBox;
class QLineEdit;
class QSpinBox;

namespace carom {

/// Turns typed text into bricks of the current kind.
class WordDialog : public StampDialog {
    Q_OBJECT

public:
    WordDialog(const Document& document, QWidget* parent);

private:
    void refresh();

    QLineEdit* m_text;
    QSpinBox* m_height;
    QFontComboBox* m_font;
};

} // namespace carom
