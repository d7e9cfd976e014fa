#pragma once

#include "editor/panels/lists/PackListModel.h"

#include <QSize>

namespace carom {

/// The pack's brick kinds or its power-ups. The current one is the document's brush.
class PaletteModel : public PackListModel {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{40, 18};

    PaletteModel(Document& document, Layer layer, QObject* parent = nullptr);

    int currentRow() const override { return document().brush(m_layer) - 1; }
    void setCurrentRow(int row) override { document().choose(Tile(row + 1), m_layer); }

protected:
    int count() const override;
    QVariant rowData(int row, int role) const override;

private:
    static QString detailOf(const BrickKind& kind);
    static QString detailOf(const PowerUp& powerUp);

    Layer m_layer;
};

} // namespace carom
