#pragma once

#include "editor/grid/stamps/StampDialog.h"

#include <QImage>

class QComboBox;
class QSpinBox;

namespace carom {

/// Turns a picture into bricks.
class PictureDialog : public StampDialog {
    Q_OBJECT

public:
    PictureDialog(const Document& document, const QImage& picture, QWidget* parent);

private:
    void refresh();

    QImage m_source;
    QSpinBox* m_columns;
    QComboBox* m_palette;
    QSpinBox* m_colors;
    QCheckBox* m_dropsGround;
};

} // namespace carom
