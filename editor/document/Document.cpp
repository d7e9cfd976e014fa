#include "editor/document/Document.h"

#include "core/formats/Media.h"
#include "core/formats/carom/CaromFormat.h"
#include "core/formats/qt/SaveFile.h"
#include "core/game/Games.h"
#include "core/level/PackEdits.h"
#include "core/level/PackPatch.h"

#include <QFileInfo>

namespace carom {
namespace {

constexpr int mergeMilliseconds = 1500;

} // namespace

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, PackPatch patch, int levelAfter)
        : QUndoCommand(text), m_document(document), m_patch(std::move(patch)),
          m_step(document.m_step), m_levelBefore(document.m_level), m_levelAfter(levelAfter)
    {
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
        setObsolete(m_patch.empty());
        return true;
    }

    void redo() override
    {
        m_patch.apply(m_document.m_pack);
        arrive(m_levelAfter, std::exchange(m_applied, true));
    }

    void undo() override
    {
        m_patch.revert(m_document.m_pack);
        arrive(m_levelBefore, true);
    }

private:
    void arrive(int level, bool fromHistory)
    {
        // What a drag does after an undo is a step of its own, and all that it can cancel.
        if (fromHistory) {
            ++m_document.m_step;
            if (m_document.inGesture())
                m_document.m_beforeGesture = m_document.m_pack;
        }
        const size_t levels = std::exchange(m_levelCount, m_document.m_pack.levels.size());
        m_document.show(level, level != m_document.m_level || levels != m_levelCount);
    }

    Document& m_document;
    PackPatch m_patch;
    int m_step;
    int m_levelBefore;
    int m_levelAfter;
    size_t m_levelCount = m_document.m_pack.levels.size();
    bool m_applied = false;
};

Document::Document(QObject* parent) : QObject(parent)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    for (const auto signal : {&Document::levelSwitched, &Document::brushChanged,
                              &Document::selectionChanged, &Document::cursorChanged})
        connect(this, signal, this, &Document::currentChanged);
    reset(newPack());
}

void Document::setLevelIndex(int level)
{
    if (level == m_level || level < 0 || level >= std::ssize(m_pack.levels))
        return;
    endGesture();
    m_mergeKey.clear();
    show(level, true);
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

void Document::selectObject(std::optional<int> object)
{
    if (object && (*object < 0 || *object >= std::ssize(level().objects)))
        object.reset();
    if (std::exchange(m_selectedObject, object) == object)
        return;
    m_mergeKey.clear();
    emit selectionChanged();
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
    show(0, true);
    emit fileStateChanged();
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
    if (!m_path.isEmpty())
        moveMediaPaths(saved, m_path.toStdString(), absolute.toStdString());
    return savePack(path, saved).map([&] {
        m_path = absolute;
        commit(tr("Update File Paths"), saved, {});
        m_undoStack.setClean();
        emit fileStateChanged();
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
    if (patch.empty())
        return;
    const bool followsOn = !options.mergeKey.isEmpty() && options.mergeKey == m_mergeKey &&
                           !m_sinceEdit.hasExpired(mergeMilliseconds);
    if (!inGesture()) {
        m_step += followsOn ? 0 : 1;
        m_mergeKey = options.mergeKey;
        m_sinceEdit.start();
    }
    m_undoStack.push(new Command(*this, text, std::move(patch), options.level.value_or(m_level)));
}

void Document::show(int level, bool switched)
{
    m_level = std::clamp(level, 0, int(m_pack.levels.size()) - 1);
    // Everything is put right before anyone is told, since listeners read all of it.
    const auto brushes =
        std::exchange(m_brushes, {withinPalette(brush(Layer::Bricks), Layer::Bricks),
                                  withinPalette(brush(Layer::Drops), Layer::Drops)});
    const Cell cursor =
        std::exchange(m_cursor, switched ? Cell() : this->level().layout.nearest(m_cursor));
    selectObject(switched ? std::nullopt : m_selectedObject);
    if (brushes != m_brushes)
        emit brushChanged();
    if (switched)
        emit levelSwitched();
    emit changed();
    if (cursor != m_cursor)
        emit cursorChanged();
}

Tile Document::withinPalette(Tile tile, Layer layer) const
{
    const size_t size = layer == Layer::Bricks ? m_pack.bricks.size() : m_pack.powerUps.size();
    return Tile(std::min(std::max<size_t>(tile, 1), size));
}

} // namespace carom
