#pragma once

#include "editor/panels/lists/PackListModel.h"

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
    std::vector<int> selectedRows() const override { return document().selectedLevels(); }
    void selectRows(const std::vector<int>& rows, int current) override
    {
        document().selectLevels(rows, current);
    }

    /// Gives the line that is shown under a level's number.
    void setNotes(std::function<QString(int)> noteOf) { m_noteOf = std::move(noteOf); }
    /// Moves the selected levels one place: up for a `step` of -1, down for 1.
    void shiftSelected(int step);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    /// Gathers the selected levels in front of row `before`, or at the end for -1.
    bool dropMimeData(const QMimeData* dropped, Qt::DropAction action, int before, int column,
                      const QModelIndex& parent) override;

protected:
    int count() const override { return int(document().pack().levels.size()); }
    QVariant rowData(int row, int role) const override;
    std::pair<int, int> takeChangedRows() override;

private:
    /// What takes a walk over every cell, and so is made only for rows that are shown.
    struct Summary {
        Level level;
        QImage thumbnail;
        int bricks;
    };

    /// `move` reorders the selected levels of a pack, and returns their new places.
    bool moveSelected(const std::function<std::vector<int>(Pack&)>& move);
    const Summary& summaryOf(int row) const;
    QString detailOf(int row) const;

    std::function<QString(int)> m_noteOf = [](int /*level*/) { return QString(); };
    mutable QCache<int, Summary> m_summaries{400};
    PackPictures m_pictures; ///< Those of the thumbnails.
    Pack m_announced;        ///< As views last heard of it. Copies share their cells.
};

} // namespace carom
