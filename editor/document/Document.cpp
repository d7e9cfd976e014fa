#include "editor/document/Document.h"

#include "core/edits/PackEdits.h"
#include "core/edits/PackPatch.h"
#include "core/edits/parts/MirroredParts.h"
#include "core/formats/files/Media.h"
#include "core/formats/files/PackFile.h"
#include "core/formats/qt/PackPictures.h"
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
          &Document::cursorChanged, &Document::openGroupChanged, &Document::currentTriggerChanged,
          &Document::levelSelectionChanged})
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
    const CellGrid& layout = sheet().layout;
    cell = layout.nearest(sheetWraps() ? layout.wrapped(cell) : cell);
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
    return selectedObjects().empty() ? std::nullopt : std::optional(selectedObjects().back());
}

void Document::selectCells(const CellMask& cells)
{
    const CellGrid& layout = sheet().layout;
    const CellMask fitted =
        cells.empty() || cells.fits(layout) ? cells : CellMask(layout, cells.cells());
    if (std::exchange(m_selectedCells, fitted) != fitted)
        emit selectedCellsChanged();
}

void Document::selectObject(std::optional<int> object)
{
    selectObjects(object ? std::vector{*object} : std::vector<int>());
}

void Document::selectParts(PartList parts)
{
    const auto keepThoseOf = [](std::vector<int>& indexes, const auto& all) {
        std::erase_if(indexes, [&](int index) { return index < 0 || index >= std::ssize(all); });
    };
    keepThoseOf(parts.objects, level().objects);
    keepThoseOf(parts.groups, level().groups);
    if (parts == m_selectedParts)
        return;
    m_selectedParts = std::move(parts);
    m_mergeKey.clear();
    emit selectionChanged();
}

const BrickGroup* Document::currentGroup() const
{
    const std::optional<int> group =
        m_selectedParts.groups.empty() ? m_openGroup : m_selectedParts.groups.back();
    return group ? &level().groups[*group] : nullptr;
}

void Document::setOpenGroup(std::optional<int> group)
{
    if (group && (*group < 0 || *group >= std::ssize(groupsInPlay(m_pack, level()))))
        group.reset();
    if (group == m_openGroup)
        return;
    endGesture();
    const std::optional<int> before = std::exchange(m_openGroup, group);
    updateSheet();
    m_cursor = {};
    selectCells({});
    selectParts(group ? PartList() : PartList{{}, {*before}});
    emit openGroupChanged();
}

bool Document::sheetWraps() const
{
    return m_openGroup ? level().groups[*m_openGroup].ring > 0 : wrapsRound(mode());
}

void Document::setCurrentTrigger(std::optional<int> trigger)
{
    if (std::exchange(m_trigger, trigger) != trigger)
        emit currentTriggerChanged();
}

Result<void> Document::changeParts(Pack& pack, const PartList& parts,
                                   const std::function<void(Level&)>& change) const
{
    const Level before = pack.levels[m_level];
    change(pack.levels[m_level]);
    MirroredParts(pack, m_level, m_mirror).follow(before, parts);
    return {};
}

void Document::swapSheet(Level& level) const
{
    if (!m_openGroup)
        return;
    std::swap(level.layout, level.groups[*m_openGroup].layout);
    std::swap(level.drops, level.groups[*m_openGroup].drops);
}

void Document::updateSheet()
{
    m_sheet = m_openGroup ? level() : Level();
    swapSheet(m_sheet);
}

void Document::setFileWarnings(std::vector<Problem> warnings)
{
    m_fileWarnings = std::move(warnings);
    emit fileWarningsChanged();
}

void Document::setPath(const QString& path)
{
    if (std::exchange(m_path, path) != path)
        m_pictures.clear();
}

void Document::readPictures()
{
    for (const Problem& warning : loadPictures(m_pictures, m_pack, m_path))
        emit pictureRefused(warning);
}

void Document::reset(Pack pack, const QString& path)
{
    endGesture();
    setOpenGroup({});
    selectObject({});
    m_pack = std::move(pack);
    setPath(path);
    m_brushes = {};
    m_level = 0;
    m_undoStack.clear();
    show(0, {}, true);
    setFileWarnings({});
    emit packReplaced();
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
        setPath(absolute);
        commit(tr("Update File Paths"), saved, {});
        readPictures();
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
    readPictures();
    m_level = std::clamp(level, 0, int(m_pack.levels.size()) - 1);
    // Everything is put right before anyone is told, since listeners read all of it.
    selection = withLevel(std::move(selection), m_level, int(m_pack.levels.size()));
    m_selectedLevels.swap(selection);
    const auto brushes =
        std::exchange(m_brushes, {withinPalette(brush(Layer::Bricks), Layer::Bricks),
                                  withinPalette(brush(Layer::Drops), Layer::Drops)});
    // With more or fewer groups, the index may have come to mean another.
    const bool closes = m_openGroup && (switched || groupsInPlay(m_pack, this->level()).size() !=
                                                        m_sheet.groups.size());
    if (closes)
        m_openGroup.reset();
    updateSheet();
    if (switched || m_trigger >= std::ssize(this->level().triggers))
        m_trigger.reset();
    const Cell cursor =
        std::exchange(m_cursor, switched ? Cell() : sheet().layout.nearest(m_cursor));
    selectParts(switched ? PartList() : m_selectedParts);
    selectCells(switched || closes ? CellMask() : m_selectedCells);
    if (closes)
        emit openGroupChanged();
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
