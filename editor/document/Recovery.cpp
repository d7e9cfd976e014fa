#include "editor/document/Recovery.h"

#include "core/formats/files/PackFile.h"
#include "editor/document/Document.h"

#include <QDir>

namespace carom {
namespace {

constexpr int delayMilliseconds = 1000;
constexpr int mostPostponements = 4;

QString freePathBeside(const QString& path)
{
    const QFileInfo file(path);
    const QString stem = file.dir().filePath(file.completeBaseName() + "-recovered");
    QString free = stem + ".carom";
    for (int number = 2; QFileInfo::exists(free); ++number)
        free = stem + '-' + QString::number(number) + ".carom";
    return free;
}

} // namespace

Recovery::Recovery(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::fileStateChanged, this, &Recovery::follow);
    connect(&document, &Document::changed, this, &Recovery::follow);
    connect(&document, &Document::openedOrSaved, this, &Recovery::noteFile);
    noteFile();
}

Result<void> Recovery::restore(const std::shared_ptr<RecoveryCopy>& copy)
{
    const auto loaded = loadPack(copy->file().toStdString());
    if (!loaded)
        return tl::unexpected(loaded.error());
    const RecoveryCopy::Origin origin = copy->origin();
    const bool overtaken = copy->isOvertaken();
    if (!overtaken && !origin.path.isEmpty() && m_document.open(origin.path)) {
        // As a step, so that Undo shows what the file holds.
        m_document.edit(tr("Recover Unsaved Work"), [&](Pack& pack) { pack = loaded->pack; });
    } else {
        m_document.reset(loaded->pack, overtaken ? freePathBeside(origin.path) : origin.path);
        m_document.undoStack().resetClean();
    }
    m_document.setLevelIndex(origin.level);
    m_copy = copy;
    follow();
    if (overtaken)
        emit keptApart(origin.path);
    return {};
}

void Recovery::noteFile()
{
    m_stamp = RecoveryCopy::stampOf(m_document.path());
}

void Recovery::discard()
{
    m_delay.stop();
    if (m_copy)
        m_writer.start([copy = std::exchange(m_copy, {})] { copy->remove(); });
}

void Recovery::follow()
{
    if (!m_document.isModified())
        discard();
    else if (!m_delay.isActive()) // Edits without a pause must not put the copy off for ever.
        m_delay.start();
}

void Recovery::write()
{
    // The middle of a drag is not what the designer means, but a long one gets its copy too.
    const bool midDrag = m_document.inGesture() && m_postponed++ < mostPostponements;
    if (midDrag || m_writer.activeThreadCount() > 0) {
        m_delay.start();
        return;
    }
    m_postponed = 0;
    if (!m_copy)
        m_copy = std::make_shared<RecoveryCopy>();
    m_writer.start(
        [this, copy = m_copy, pack = m_document.pack(),
         origin = RecoveryCopy::Origin{m_document.path(), m_document.levelIndex(), m_stamp}] {
            QMetaObject::invokeMethod(
                this, [this, result = copy->write(pack, origin)] { noteResult(result); });
        });
}

void Recovery::noteResult(const Result<void>& result)
{
    if (!std::exchange(m_failing, !result) && !result)
        emit failed(result.error());
}

} // namespace carom
