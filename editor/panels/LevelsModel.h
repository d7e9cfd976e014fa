#pragma once

#include "editor/panels/PackListModel.h"

#include <QCache>
#include <QImage>

namespace carom {

/// The pack's levels. Renaming and moving rows edits the document.
class LevelsModel : public PackListModel {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{52, 44};

    explicit LevelsModel(Document& document, QObject* parent = nullptr);

    int currentRow() const override { return document().levelIndex(); }
    void setCurrentRow(int row) override { document().setLevelIndex(row); }

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    /// Moves one level to stand before row `before`.
    bool moveRows(const QModelIndex& fromParent, int from, int rows, const QModelIndex& toParent,
                  int before) override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool dropMimeData(const QMimeData*, Qt::DropAction, int, int, const QModelIndex&) override;

protected:
    int count() const override { return int(document().pack().levels.size()); }
    QVariant rowData(int row, int role) const override;

private:
    /// What takes a walk over every cell, and so is made only for rows that are shown.
    struct Summary {
        Level level;
        QImage thumbnail;
        int bricks;
    };

    const Summary& summaryOf(int row) const;
    QString detailOf(int row) const;

    mutable QCache<int, Summary> m_summaries{400};
    // The rest of the pack, as it was when the summaries were made.
    mutable std::vector<BrickKind> m_kinds;
    mutable SettingValues m_defaults;
};

} // namespace carom
