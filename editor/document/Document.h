#pragma once

#include "core/edits/drawing/CellMask.h"
#include "core/edits/drawing/Shapes.h"
#include "core/edits/parts/Parts.h"
#include "core/level/Pack.h"
#include "core/scene/qt/DecalPainter.h"

#include <QElapsedTimer>
#include <QUndoStack>

#include <QScopeGuard>
#include <array>

namespace carom {

/// The open pack, with what is current in it and its undo history. Every change goes through
/// `edit`.
class Document : public QObject {
    Q_OBJECT

public:
    struct EditOptions {
        /// Edits in quick succession with the same key, such as typing, make one undo step.
        QString mergeKey;
        /// The level to show afterwards.
        std::optional<int> level;
        /// The levels to select along with `level`.
        std::vector<int> selection;
        /// The cells to select afterwards. An undo brings back those that were.
        std::optional<CellMask> cells;
    };

    explicit Document(QObject* parent = nullptr);
    ~Document() override { m_undoStack.disconnect(this); }

    const Pack& pack() const { return m_pack; }
    int levelIndex() const { return m_level; }
    const Level& level() const { return m_pack.levels[m_level]; }
    /// Shows that level, and selects it alone.
    void setLevelIndex(int level) { selectLevels({}, level); }
    /// In rising order. The level that is shown is always among them.
    const std::vector<int>& selectedLevels() const { return m_selectedLevels; }
    void selectLevels(std::vector<int> levels, int shown);
    GameMode mode() const;

    /// The cell last worked on, which keys act on and a tower's view follows. Inside the grid.
    Cell cursor() const { return m_cursor; }
    void setCursor(Cell cell);

    /// The brick kind or power-up that is painted and edited; `noTile` only if there is none.
    Tile brush(Layer layer = Layer::Bricks) const { return m_brushes[size_t(layer)]; }
    void setBrush(Tile tile, Layer layer = Layer::Bricks);
    /// What the grid's tools work on.
    Layer layer() const { return m_layer; }
    void setLayer(Layer layer);
    /// Turns to an entry of a palette: its layer, its brush, and no selected object.
    void choose(Tile tile, Layer layer);

    const CellMask& selectedCells() const { return m_selectedCells; }
    void selectCells(const CellMask& cells);

    /// In the order in which they were selected.
    const PartList& selectedParts() const { return m_selectedParts; }
    void selectParts(PartList parts);
    const std::vector<int>& selectedObjects() const { return m_selectedParts.objects; }
    void selectObjects(std::vector<int> objects) { selectParts({std::move(objects), {}}); }
    /// The last of them.
    std::optional<int> selectedObject() const;
    void selectObject(std::optional<int> object);

    /// The group that was selected last, or else the open one; or null.
    const BrickGroup* currentGroup() const;

    /// The group that the tools paint in, in place of the level's own grid.
    std::optional<int> openGroup() const { return m_openGroup; }
    void setOpenGroup(std::optional<int> group);
    /// The level as the tools see it: with an open group's layout and drops in place of its own.
    const Level& sheet() const { return m_openGroup ? m_sheet : level(); }
    /// Whether the sheet's last column lies next to its first, as on a tower or a ring.
    bool sheetWraps() const;
    /// For cells and parts alike.
    Mirror& mirror() { return m_mirror; }

    /// The trigger that is being worked on.
    std::optional<int> currentTrigger() const { return m_trigger; }
    void setCurrentTrigger(std::optional<int> trigger);

    /// Empty until the pack has a file.
    QString path() const { return m_path; }
    bool isModified() const { return !m_undoStack.isClean(); }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Those that the pack names, each read once.
    const PackPictures& pictures() const { return m_pictures; }

    /// What was amiss in the files that the pack has come from.
    const std::vector<Problem>& fileWarnings() const { return m_fileWarnings; }
    void setFileWarnings(std::vector<Problem> warnings);

    /// Starts afresh with another pack.
    void reset(Pack pack, const QString& path = {});
    /// Returns the file's warnings. After a failure the document is as it was.
    Result<std::vector<Problem>> open(const QString& path);
    /// In another folder, the pack goes on naming the same music and pictures.
    Result<void> save(const QString& path);

    /// Runs `change` on a copy of the pack and makes the result one undo step named `text`.
    /// If `change` returns a failed `Result`, nothing changes and `refused` says why.
    template <typename Change>
    bool edit(const QString& text, Change change, const EditOptions& options = {})
    {
        Pack changed = m_pack;
        if constexpr (std::is_void_v<decltype(change(changed))>) {
            change(changed);
        } else if (const auto done = change(changed); !done) {
            emit refused(done.error());
            return false;
        }
        commit(text, changed, options);
        return true;
    }

    /// Likewise, but `change` finds the sheet in the level's place.
    template <typename Change>
    bool editSheet(const QString& text, Change change, const EditOptions& options = {})
    {
        return edit(
            text,
            [&](Pack& pack) {
                // The level's locks would be cut to the size of an open group.
                const CellGrid locked = pack.levels[m_level].locked;
                swapSheet(pack.levels[m_level]);
                const auto back = qScopeGuard([&] {
                    swapSheet(pack.levels[m_level]);
                    if (m_openGroup)
                        pack.levels[m_level].locked = locked;
                });
                return change(pack);
            },
            options);
    }

    /// Runs `change` on the current level of `pack`, and has the twins of those parts follow them.
    Result<void> changeParts(Pack& pack, const PartList& parts,
                             const std::function<void(Level&)>& change) const;

    /// All edits from here to `endGesture` make one undo step.
    void beginGesture();
    void endGesture() { m_beforeGesture.reset(); }
    /// Takes back the gesture's edits and ends it.
    void cancelGesture();
    /// Changes with each new undo step, and with each undo or redo.
    int step() const { return m_step; }
    bool inGesture() const { return m_beforeGesture.has_value(); }

signals:
    /// The pack or the current level is different.
    void changed();
    /// Comes before `changed` when another level, or another pack, is shown.
    void levelSwitched();
    /// Either brush, or the layer.
    void brushChanged();
    void selectionChanged();
    void cursorChanged();
    void openGroupChanged();
    void currentTriggerChanged();
    void levelSelectionChanged();
    /// Comes with each of the signals from `levelSwitched` to here.
    void currentChanged();
    void selectedCellsChanged();
    /// The path, or whether the pack is modified.
    void fileStateChanged();
    /// After `reset` and `open`.
    void packReplaced();
    /// Also after `reset`. Comes even if the path is the same.
    void openedOrSaved();
    void fileWarningsChanged();
    void pictureRefused(const carom::Problem& warning);
    void refused(const carom::Problem& problem);

private:
    class Command;

    void commit(const QString& text, const Pack& changed, const EditOptions& options);
    void show(int level, std::vector<int> selection, bool switched);
    Tile withinPalette(Tile tile, Layer layer) const;
    void swapSheet(Level& level) const;
    void updateSheet();
    void setPath(const QString& path);
    void readPictures();

    Pack m_pack;
    int m_level = 0;
    Cell m_cursor;
    CellMask m_selectedCells;
    std::array<Tile, 2> m_brushes{};
    Layer m_layer = Layer::Bricks;
    std::vector<int> m_selectedLevels{0};
    PartList m_selectedParts;
    std::optional<int> m_openGroup;
    Level m_sheet; ///< While a group is open.
    Mirror m_mirror;
    std::optional<int> m_trigger;
    QString m_path;
    PackPictures m_pictures;
    std::vector<Problem> m_fileWarnings;
    QUndoStack m_undoStack;

    int m_step = 0; ///< Commands with the same number merge.
    std::optional<Pack> m_beforeGesture;
    QString m_mergeKey;
    QElapsedTimer m_sinceEdit;
};

} // namespace carom
