#pragma once

#include "core/level/Pack.h"

#include <QDialog>

#include <array>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QPushButton;
class QSpinBox;

namespace carom {

class Document;

/// Changes the colour, hits or bounce of the selected bricks, and shows the change meanwhile. All
/// of it is one undo step, or none if it is cancelled.
class VariantDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts from the values of `sample`.
    VariantDialog(Document& document, const BrickKind& sample, QWidget* parent);

    void done(int result) override;

private:
    QWidget* makeColor();
    QWidget* makeBounce(const std::optional<BounceRule>& rule);
    void showColor();
    void apply();

    Document& m_document;
    const Pack m_original;
    QColor m_color;
    QCheckBox* m_changesColor;
    QCheckBox* m_changesHits;
    QCheckBox* m_changesBounce;
    QPushButton* m_swatch;
    QSpinBox* m_hits;
    QComboBox* m_mode;
    std::array<QDoubleSpinBox*, 2> m_angles{};
};

} // namespace carom
