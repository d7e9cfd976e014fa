#include "editor/document/Document.h"

#include "core/edits/PackEdits.h"
#include "core/edits/PackPatch.h"
#include "core/formats/files/Media.h"
#include "core/formats/files/PackFile.h"
#include "core/formats/qt/SaveFile.h"
#include "core/game/GameList.h"

#include <QFileInfo>

namespace carom {
namespace {

constexpr int mergeMilliseconds = 1500;

/// Those of `levels` that exist, and `shown`: each once, in rising order.
std::vector<int> withLevel(std::vector<int> levels, int shown, int count)
{
    levels.push_back(shown);
    std::erase_if(levels, [count](int level) { return level < 0 || level >= count; });
    std::ranges::sort(levels);
    levels.erase(std::ranges::unique(levels).begin(), levels.end());
    return levels;
}

} // namespace

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, PackPatch patch, const EditOptions& options)
        : QUndoCommand(text), m_document(document), m_patch(std::move(patch)),
          m_step(document.m_step), m_levelBefore(document.m_level),
          m_levelAfter(options.level.value_or(m_levelBefore)),
          m_selectionBefore(document.m_selectedLevels),
          m_selectionAfter(options.level ? options.selection : m_selectionBefore)
    {
        if (options.cells)
            m_cells = {document.m_selectedCells, *options.cells};
    }

    int id() const override { return m_step; }

    bool mergeWith(const QUndoCommand* next) override
    {
        const auto& later = *static_cast<const Command*>(next);
        Pack before = m_document.m_pack;
        later.m_patch.revert(before);
        m_patch.revert(before);
        m_patch = PackPatch(before, m_document.m_pack);
        m_levelAfter = later.m_levelAfter;
        m_selectionAfter = later.m_selectionAfter;
        if (later.m_cells)
            m_cells = {m_cells.value_or(*later.m_cells).first, later.m_cells->second};
        setObsolete(m_patch.empty());
        return true;
    }

    void redo() override
    {
        m_patch.apply(m_document.m_pack);
        arrive(m_levelAfter, m_selectionAfter, std::exchange(m_applied, true));
        if (m_cells)
            m_document.selectCells(m_cells->second);
    }

    void undo() override
    {
        m_patch.revert(m_document.m_pack);
        arrive(m_levelBefore, m_selectionBefore, true);
        if (m_cells)
            m_document.selectCells(m_cells->first);
    }

private:
    void arrive(int level, const std::vector<int>& selection, bool fromHistory)
    {
        // What a drag does after an undo is a step of its own, and all that it can cancel.
        if (fromHistory) {
            ++m_document.m_step;
            if (m_document.inGesture())
                m_document.m_beforeGesture = m_document.m_pack;
        }
        const size_t levels = std::exchange(m_levelCount, m_document.m_pack.levels.size());
        m_document.show(level, selection, level != m_document.m_level || levels != m_levelCount);
    }

    Document& m_document;
    PackPatch m_patch;
    int m_step;
    int m_levelBefore;
    int m_levelAfter;
    std::vector<int> m_selectionBefore;
    std::vector<int> m_selectionAfter;
    size_t m_levelCount = m_document.m_pack.levels.size();
    std::optional<std::pair<CellMask, CellMask>> m_cells; ///< Selected before, and after.
    bool m_applied = false;
};

Document::Document(QObject* parent) : QObject(parent)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    for (const auto signal :
         {&Document::levelSwitched, &Document::brushChanged, &Document::selectionChanged,
          &Document::cursorChanged, &Document::levelSelectionChanged})
        connect(this, signal, this, &Document::currentChanged);
    reset(newPack());
}

void Document::selectLevels(std::vector<int> levels, int shown)
{
    const int count = int(m_pack.levels.size());
    levels = withLevel(std::move(levels), shown, count);
    if (shown < 0 || shown >= count || (shown == m_level && levels == m_selectedLevels))
        return;
    endGesture();
    m_mergeKey.clear();
    if (shown != m_level) {
        show(shown, std::move(levels), true);
    } else {
        m_selectedLevels = std::move(levels);
        emit levelSelectionChanged();
    }
}

GameMode Document::mode() const
{
    static const Setting& row = setting("mode");
    return GameMode(m_pack.value(level(), row));
}

void Document::setCursor(Cell cell)
{
    const CellGrid& layout = level().layout;
    cell = layout.nearest(wrapsRound(mode()) ? layout.wrapped(cell) : cell);
    if (std::exchange(m_cursor, cell) == cell)
        return;
    m_mergeKey.clear();
    emit cursorChanged();
}

void Document::setBrush(Tile tile, Layer layer)
{
    tile = withinPalette(tile, layer);
    if (std::exchange(m_brushes[size_t(layer)], tile) == tile)
        return;
    m_mergeKey.clear();
    emit brushChanged();
}

void Document::setLayer(Layer layer)
{
    if (std::exchange(m_layer, layer) != layer)
        emit brushChanged();
}

void Document::choose(Tile tile, Layer layer)
{
    setBrush(tile, layer);
    setLayer(layer);
    selectObject({});
}

std::optional<int> Document::selectedObject() const
{
    return m_selectedObjects.empty() ? std::nullopt : std::optional(m_selectedObjects.back());
}

void Document::selectCells(const CellMask& cells)
{
    const CellGrid& layout = level().layout;
    const CellMask fitted =
        cells.empty() || cells.fits(layout) ? cells : CellMask(layout, cells.cells());
    if (std::exchange(m_selectedCells, fitted) != fitted)
        emit selectedCellsChanged();
}

void Document::selectObject(std::optional<int> object)
{
    selectObjects(object ? std::vector{*object} : std::vector<int>());
}

void Document::selectObjects(std::vector<int> objects)
{
    std::erase_if(objects, [this](int object) {
        return object < 0 || object >= std::ssize(level().objects);
    });
    if (objects == m_selectedObjects)
        return;
    m_selectedObjects = std::move(objects);
    m_mergeKey.clear();
    emit selectionChanged();
}

void Document::setFileWarnings(std::vector<Problem> warnings)
{
    m_fileWarnings = std::move(warnings);
    emit fileWarningsChanged();
}

void Document::reset(Pack pack, const QString& path)
{
    endGesture();
    selectObject({});
    m_pack = std::move(pack);
    m_path = path;
    m_brushes = {};
    m_level = 0;
    m_undoStack.clear();
    show(0, {}, true);
    setFileWarnings({});
    emit fileStateChanged();
    emit openedOrSaved();
}

Result<std::vector<Problem>> Document::open(const QString& path)
{
    return loadPack(path.toStdString()).map([&](LoadedPack loaded) {
        reset(std::move(loaded.pack), QFileInfo(path).absoluteFilePath());
        return std::move(loaded.warnings);
    });
}

Result<void> Document::save(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    Pack saved = m_pack;
    moveMediaPaths(saved, m_path.toStdString(), absolute.toStdString());
    return savePack(path, saved).map([&] {
        m_path = absolute;
        commit(tr("Update File Paths"), saved, {});
        m_undoStack.setClean();
        emit fileStateChanged();
        emit openedOrSaved();
    });
}

void Document::beginGesture()
{
    m_beforeGesture = m_pack;
    m_mergeKey.clear();
    ++m_step;
}

void Document::cancelGesture()
{
    if (inGesture())
        commit(tr("Cancel"), *m_beforeGesture, {});
    endGesture();
}

void Document::commit(const QString& text, const Pack& changed, const EditOptions& options)
{
    PackPatch patch(m_pack, changed);
    if (patch.empty()) {
        selectCells(options.cells.value_or(m_selectedCells));
        return;
    }
    const bool followsOn = !options.mergeKey.isEmpty() && options.mergeKey == m_mergeKey &&
                           !m_sinceEdit.hasExpired(mergeMilliseconds);
    if (!inGesture()) {
        m_step += followsOn ? 0 : 1;
        m_mergeKey = options.mergeKey;
        m_sinceEdit.start();
    }
    m_undoStack.push(new Command(*this, text, std::move(patch), options));
}

void Document::show(int level, std::vector<int> selection, bool switched)
{
    m_level = std::clamp(level, 0, int(m_pack.levels.size()) - 1);
    // Everything is put right before anyone is told, since listeners read all of it.
    selection = withLevel(std::move(selection), m_level, int(m_pack.levels.size()));
    m_selectedLevels.swap(selection);
    const auto brushes =
        std::exchange(m_brushes, {withinPalette(brush(Layer::Bricks), Layer::Bricks),
                                  withinPalette(brush(Layer::Drops), Layer::Drops)});
    const Cell cursor =
        std::exchange(m_cursor, switched ? Cell() : this->level().layout.nearest(m_cursor));
    selectObjects(switched ? std::vector<int>() : m_selectedObjects);
    selectCells(switched ? CellMask() : m_selectedCells);
    if (brushes != m_brushes)
        emit brushChanged();
    if (switched)
        emit levelSwitched();
    emit changed();
    if (selection != m_selectedLevels)
        emit levelSelectionChanged();
    if (cursor != m_cursor)
        emit cursorChanged();
}

Tile Document::withinPalette(Tile tile, Layer layer) const
{
    const size_t size = layer == Layer::Bricks ? m_pack.bricks.size() : m_pack.powerUps.size();
    return Tile(std::min(std::max<size_t>(tile, 1), size));
}

} // namespace carom
