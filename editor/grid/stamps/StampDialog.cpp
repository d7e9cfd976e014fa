#include "editor/grid/stamps/StampDialog.h"

#include "core/edits/drawing/Stamp.h"
#include "core/game/GameList.h"
#include "core/scene/Looks.h"
#include "core/scene/qt/ScenePainter.h"
#include "editor/document/Document.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace carom {

StampDialog::StampDialog(const Document& document, const QString& title, QWidget* parent)
    : QDialog(parent), m_document(document), m_form(new QFormLayout), m_picture(new QLabel),
      m_size(new QLabel), m_refine(new QCheckBox(tr("Make the level's &grid fine enough for it"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    m_picture->setFixedSize(420, 220);
    m_picture->setAccessibleName(tr("Preview"));
    m_refine->setChecked(true);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_picture, m_size, m_refine, m_buttons})
        layout->addWidget(widget);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

bool StampDialog::refinesGrid() const
{
    return m_refine->isEnabled() && m_refine->isChecked();
}

void StampDialog::showStamp(const CellGrid& tiles, const std::vector<BrickKind>& kinds)
{
    const Patch patch = Patch::of(tiles, Layer::Bricks);
    const CellGrid& layout = m_document.sheet().layout;
    m_stamp = stampOf({.bricks = kinds}, patch);
    m_picture->setPixmap(stampPicture(m_stamp, m_picture->size(), cellAspect(m_document)));
    m_size->setText(tr("%1 × %2 cells; the level has %3 × %4.")
                        .arg(tiles.columns())
                        .arg(tiles.rows())
                        .arg(layout.columns())
                        .arg(layout.rows()));
    m_refine->setEnabled(tiles.columns() > layout.columns() || tiles.rows() > layout.rows());
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!patch.empty());
}

double cellAspect(const Document& document)
{
    const Vec2 pitch = makeGame(document.pack(), document.level(), 0)->bricks().lattice().pitch();
    return std::clamp(pitch.x / pitch.y, 0.25, 4.0);
}

QPixmap stampPicture(const Pack& stamp, QSize size, double aspect)
{
    const Patch patch = patchOf(stamp);
    std::vector<Piece> pieces;
    for (const Cell cell : patch.shape.cellsHolding(1)) {
        const Vec2 corner{cell.column * aspect, -cell.row - 1};
        const Box box{corner + 0.04, corner + Vec2(aspect, 1) - 0.04};
        if (const Tile brick = patch.bricks.at(cell); brick != noTile)
            pieces.push_back({.box = box, .color = colorOf(stamp.kind(brick))});
        else if (const Tile drop = patch.drops.at(cell); drop != noTile)
            pieces.push_back({.box = box, .color = colorOf(stamp.powerUp(drop))});
    }
    QPixmap picture(size);
    picture.fill(boardColor);
    QPainter painter(&picture);
    if (!pieces.empty())
        paintPieces(painter,
                    FlatProjection::fitting(
                        {{0, -patch.size().row}, {patch.size().column * aspect, 0}}, size, 1),
                    pieces, {}, {});
    return picture;
}

} // namespace carom
