#pragma once

#include "editor/panels/PackListModel.h"

#include <QSize>

namespace carom {

/// The pack's brick kinds. The current one is the document's brush.
class PaletteModel : public PackListModel {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{40, 18};

    /// The kind's name, or its key if it has none.
    static QString titleOf(const BrickKind& kind);

    explicit PaletteModel(Document& document, QObject* parent = nullptr);

    int currentRow() const override { return document().brush() - 1; }
    void setCurrentRow(int row) override { document().setBrush(Tile(row + 1)); }

protected:
    int count() const override { return int(document().pack().bricks.size()); }
    QVariant rowData(int row, int role) const override;

private:
    static QString detailOf(const BrickKind& kind);
};

} // namespace carom
