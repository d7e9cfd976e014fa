#include "editor/panels/palette/PalettePanel.h"

#include "editor/panels/lists/PictureDelegate.h"
#include "editor/panels/palette/PaletteModel.h"

#include <QListView>
#include <QMessageBox>
#include <QPushButton>

namespace carom {
namespace {

int usesIn(const Pack& pack, const Level& level, Layer layer, Tile tile)
{
    const auto ofFloaters =
        layer == Layer::Drops
            ? std::ranges::count(level.objects, pack.powerUp(tile).key, &FieldObject::drop)
            : 0;
    return level.tileCounts(layer)[tile] + int(ofFloaters);
}

} // namespace

PalettePanel::PalettePanel(Document& document, Layer layer, const Wordings& wordings,
                           QWidget* parent)
    : ListPanel(document, new PaletteModel(document, layer), parent), m_layer(layer)
{
    list().setItemDelegate(new PictureDelegate(PictureDelegate::Layout::Swatch, this));
    list().setIconSize(PaletteModel::pictureSize);
    list().setFlow(QListView::LeftToRight);
    list().setWrapping(true);
    list().setResizeMode(QListView::Adjust);
    // With uniform sizes the view would keep the first swatch's width when the dock is resized.
    list().setUniformItemSizes(false);
    connect(&list(), &QListView::activated, this, &PalettePanel::editRequested);
    // A click on the entry that is current already still chooses it over a selected object.
    connect(&list(), &QListView::pressed, this, [&document, layer](const QModelIndex& index) {
        document.choose(Tile(index.row() + 1), layer);
    });

    const auto brush = [&document, layer] { return document.brush(layer); };
    const auto hasEntry = [brush] { return brush() != noTile; };
    addCommand({"add", wordings.add.text, wordings.add.help, Qt::Key_Insert, [this] { add(); }});
    addCommand({"duplicate", wordings.duplicate.text, wordings.duplicate.help, Qt::CTRL | Qt::Key_D,
                [this, brush] { duplicate(brush()); }, hasEntry});
    addCommand({"rename", wordings.edit.text, wordings.edit.help, Qt::Key_F2,
                [this, brush] { edit(brush()); }, hasEntry});
    addCommand({"remove", wordings.remove.text, wordings.remove.help, Qt::Key_Delete,
                [this] { askToRemove(commands().last()->iconText()); }, hasEntry});
}

void PalettePanel::append(const QString& text, const std::function<Result<void>(Pack&)>& change)
{
    if (document().edit(text, change))
        edit(Tile(list().model()->rowCount()));
}

void PalettePanel::edit(Tile tile)
{
    document().choose(tile, m_layer);
    emit editRequested();
}

void PalettePanel::askToRemove(const QString& title)
{
    const auto removeBrush = [this, title] {
        if (const Tile tile = document().brush(m_layer); tile != noTile)
            document().edit(title, [&](Pack& pack) { remove(pack, tile); });
    };
    int uses = 0;
    int levels = 0;
    for (const Level& level : document().pack().levels) {
        const int here = usesIn(document().pack(), level, m_layer, document().brush(m_layer));
        uses += here;
        levels += here > 0 ? 1 : 0;
    }
    if (uses == 0) {
        removeBrush();
        return;
    }

    const QString text = tr("Deleting “%1” also erases %2 in %3.")
                             .arg(list().currentIndex().data().toString(), countText(uses),
                                  tr("%Ln levels", nullptr, levels));
    auto* question = new QMessageBox(QMessageBox::Question, title, text, QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* confirm = question->addButton(tr("&Delete"), QMessageBox::AcceptRole);
    question->setDefaultButton(confirm);
    connect(confirm, &QPushButton::clicked, this, removeBrush);
    question->setModal(true);
    question->show();
}

} // namespace carom
