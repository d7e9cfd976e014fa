#include "core/formats/qt/png/PngFormat.h"

#include "core/formats/grid/GridFormat.h"
#include "core/formats/qt/png/PixelGrid.h"
#include "core/scene/qt/LevelPictures.h"

#include <QPainter>

namespace carom {
namespace {

constexpr int pictureSide = 960;
constexpr int gap = 12;
constexpr int captionHeight = 22;

/// Its first byte has been taken for Latin-1.
bool isPng(std::string_view start)
{
    return start.starts_with("\u0089PNG\n\x1a\n");
}

Result<Export> writePictures(const Pack& pack, const ExportPaths& paths)
{
    Export done;
    for (size_t index = 0; index < pack.levels.size(); ++index)
        done.files.push_back({paths.ofLevel(index, pack.levels.size()),
                              pngBytes(levelImage(pack, pack.levels[index], pictureSide))});
    return done;
}

Result<Export> writeSheet(const Pack& pack, const ExportPaths& paths)
{
    const int count = int(pack.levels.size());
    int columns = 1;
    while (columns * columns < count)
        ++columns;
    const int side = std::clamp(4000 / columns, 100, 240);
    const QSize pitch(side + gap, side + captionHeight + gap);
    QImage sheet(columns * pitch.width() + gap,
                 (count + columns - 1) / columns * pitch.height() + gap, QImage::Format_RGB32);
    sheet.fill(QColor(0x0b0e16));
    QPainter painter(&sheet);
    QFont font;
    font.setPixelSize(13);
    painter.setFont(font);
    painter.setPen(QColor(0xdfe4f2));
    for (int index = 0; index < count; ++index) {
        const QPoint corner(gap + index % columns * pitch.width(),
                            gap + index / columns * pitch.height());
        const QImage picture = levelImage(pack, pack.levels[index], side);
        painter.drawImage(corner + QPoint((side - picture.width()) / 2, side - picture.height()),
                          picture);
        const QString caption = QString::number(index + 1) + "  " +
                                QString::fromStdString(pack.levels[index].name).simplified();
        painter.drawText(QRect(corner + QPoint(0, side), QSize(side, captionHeight)),
                         Qt::AlignCenter,
                         painter.fontMetrics().elidedText(caption, Qt::ElideRight, side));
    }
    return Export{.files = {{paths.target, pngBytes(sheet)}}};
}

} // namespace

const Format& pngFormat()
{
    static const Format format{.key = "png",
                               .label = CAROM_TR("PNG picture"),
                               .extensions = {"png"},
                               .recognises = isPng,
                               .read = readByScanning<scanPixels>,
                               .write = writePictures,
                               .scan = scanPixels};
    return format;
}

const Format& contactSheetFormat()
{
    static const Format format{.key = "sheet",
                               .label = CAROM_TR("PNG contact sheet"),
                               .extensions = {"png"},
                               .write = writeSheet};
    return format;
}

} // namespace carom
