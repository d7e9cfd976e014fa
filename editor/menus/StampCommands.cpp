#include "editor/menus/StampCommands.h"

#include "core/edits/drawing/GridEdits.h"
#include "core/edits/parts/GroupEdits.h"
#include "core/scene/qt/LevelPictures.h"
#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/grid/stamps/PictureDialog.h"
#include "editor/grid/stamps/StampLibrary.h"
#include "editor/grid/stamps/WordDialog.h"
#include "editor/handles/PartEdits.h"
#include "editor/widgets/NoticeBar.h"
#include "editor/workspace/Workspace.h"

#include <QFileDialog>
#include <QImageReader>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

namespace carom {

StampCommands::StampCommands(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_tools(workspace.tools()),
      m_document(workspace.stage().document())
{
}

void StampCommands::addTo(QMenu* menu)
{
    QAction* saved =
        makeAction(this,
                   {"stamp.save", tr("Sa&ve as Stamp…"),
                    tr("Keep the selection, to use in any pack"), nullptr, Qt::CTRL | Qt::Key_K},
                   [this] { save(); });
    menu->addAction(saved);
    QMenu* stamps = menu->addMenu(tr("Saved St&amps"));
    stamps->setObjectName("stamp.saved");
    connect(stamps, &QMenu::aboutToShow, this, [this, stamps] { fill(stamps); });
    const QList<QAction*> makers{
        makeAction(
            this,
            {"stamp.picture", tr("Bricks from a Picture…"), tr("Turn a picture into a stamp")},
            [this] { fromPicture(); }),
        makeAction(this,
                   {"stamp.word", tr("Bricks from a Word…"), tr("Turn typed text into a stamp")},
                   [this] {
                       WordDialog dialog(m_document, m_workspace.window());
                       take(dialog);
                   })};
    menu->addActions(makers);

    const auto follow = [=, this] {
        const bool editing = m_workspace.stage().isEditing();
        saved->setEnabled(editing && (!m_document.selectedCells().empty() ||
                                      !m_document.selectedParts().empty()));
        for (QAction* action : makers)
            action->setEnabled(editing);
    };
    connect(&m_workspace.stage(), &Stage::changed, this, follow);
    follow();
}

void StampCommands::save()
{
    const bool ofParts = !m_document.selectedParts().empty();
    const Pack stamp = ofParts ? stampOfSelectedParts(m_document)
                               : stampOf(m_document.pack(),
                                         Patch::of(m_document.sheet(), m_document.selectedCells(),
                                                   m_document.layer()));
    if (!ofParts && patchOf(stamp).empty()) {
        m_workspace.notices().tell(tr("The selected cells are empty."));
        return;
    }
    QWidget* window = m_workspace.window();
    const QString name =
        QInputDialog::getText(window, tr("Save as Stamp"), tr("Name")).simplified();
    if (name.isEmpty() ||
        (savedStamps().contains(name) &&
         QMessageBox::question(window, tr("Save as Stamp"),
                               tr("A stamp has that name already. Replace it?")) !=
             QMessageBox::Yes))
        return;
    if (const auto done = saveStamp(name, stamp, m_document.path()); !done)
        m_workspace.notices().tell(translated(done.error()));
}

void StampCommands::fill(QMenu* stamps)
{
    qDeleteAll(stamps->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    stamps->clear();
    const QStringList names = savedStamps();
    if (names.isEmpty()) {
        stamps->addAction(tr("None yet"))->setEnabled(false);
        return;
    }
    auto* deleting = new QMenu(tr("Delete"), stamps);
    for (const QString& name : names) {
        const Result<Pack> stamp = loadStamp(name, m_document.path());
        const QString text = QString(name).replace('&', "&&");
        const QPixmap picture =
            !stamp ? QPixmap()
            : hasParts(stamp->levels[0])
                ? QPixmap::fromImage(levelThumbnail(*stamp, stamp->levels[0], {32, 32}))
                : stampPicture(*stamp, {32, 32}, 1);
        stamps->addAction(picture, text, this, [this, stamp] {
            if (stamp)
                m_tools.hold(*stamp);
            else
                m_workspace.notices().tell(translated(stamp.error()));
        });
        deleting->addAction(text, this, [this, name] {
            if (QMessageBox::question(m_workspace.window(), tr("Delete Stamp"),
                                      tr("Delete this stamp for good?")) == QMessageBox::Yes)
                deleteStamp(name);
        });
    }
    stamps->addSeparator();
    stamps->addMenu(deleting);
}

void StampCommands::fromPicture()
{
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + format;
    const QString path = QFileDialog::getOpenFileName(
        m_workspace.window(), tr("Bricks from a Picture"), QFileInfo(m_document.path()).path(),
        tr("Pictures (%1)").arg(patterns.join(' ')));
    if (path.isEmpty())
        return;
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QImage picture = reader.read();
    if (picture.isNull()) {
        m_workspace.notices().tell(tr("%1 cannot be read: %2.").arg(path, reader.errorString()));
        return;
    }
    PictureDialog dialog(m_document, picture, m_workspace.window());
    take(dialog);
}

void StampCommands::take(StampDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return;
    const CellGrid& tiles = dialog.stamp().levels[0].layout;
    if (dialog.refinesGrid())
        m_document.edit(tr("Refine Grid"), [&](Pack& pack) {
            if (const auto group = m_document.openGroup())
                return resizeGroup(pack, m_document.levelIndex(), *group,
                                   std::max(tiles.columns(), m_document.sheet().layout.columns()),
                                   std::max(tiles.rows(), m_document.sheet().layout.rows()));
            return refineGrid(pack, m_document.levelIndex(), tiles.columns(), tiles.rows());
        });
    m_tools.hold(dialog.stamp());
}

} // namespace carom
