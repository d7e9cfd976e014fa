#include "core/formats/qt/png/PixelGrid.h"

#include "core/base/Limits.h"
#include "core/formats/grid/model/NoLevel.h"

#include <QBuffer>
#include <QImageReader>

namespace carom {

Result<GridFile> scanPixels(std::string_view bytes, const std::filesystem::path& file,
                            ImportJob& job)
{
    // Shading and smooth edges take more than any game has kinds.
    constexpr size_t mostColors = 64;
    QBuffer buffer;
    buffer.setData(bytes.data(), int(bytes.size()));
    QImageReader reader(&buffer, "png");
    if (reader.size().width() > int(limits::columns.most) ||
        reader.size().height() > int(limits::rows.most))
        return grid::noLevel(grid::taken::forPicture);
    const QImage picture = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (picture.isNull())
        return failure("syntax", {CAROM_TR("this is no PNG, or a damaged one")});

    GridFile found;
    found.path = file;
    grid::FoundGrid cells{.columns = picture.width(), .rows = picture.height()};
    int faint = 0;
    for (int row = 0; row < cells.rows; ++row) {
        for (int column = 0; column < cells.columns; ++column) {
            const QRgb pixel = picture.pixel(column, row);
            faint += qAlpha(pixel) > 0 && qAlpha(pixel) < 255 ? 1 : 0;
            const auto token =
                found.count({qAlpha(pixel) < 128 ? "" : Color{pixel & RGB_MASK}.text()});
            if (!token || found.tokens.size() > mostColors + 1)
                return grid::noLevel(grid::taken::forPicture);
            cells.cells.push_back(*token);
        }
    }
    if (faint > 0)
        found.warnings.push_back(warningAt(
            0, "import-pixels",
            {CAROM_TR(
                 "pixels that are partly clear, and count as bricks if they are more than half solid: %1"),
             {std::to_string(faint)}}));

    // With nothing clear, the ground is black or white.
    const auto ground = std::ranges::max_element(found.tokens, {}, [](const grid::Token& token) {
        return token.text == "#000000" || token.text == "#ffffff" ? token.count : 0;
    });
    if (job.options.empty.empty() && job.options.bricks.empty()) {
        const bool isClear = found.tokens[0].count > 0;
        // So are sprites and tilesets: full, or with soft edges.
        constexpr size_t largestFullGrid = 400;
        const bool isFull = !isClear && ground->text.empty();
        if ((isFull && cells.cells.size() > largestFullGrid) ||
            (faint > 8 && size_t(faint) * 50 > cells.cells.size()))
            return grid::noLevel(grid::taken::forPicture);
        ground->isNoBrick = !isClear;
        found.note(
            "import-empty",
            isClear ? Message{CAROM_TR("clear pixels were taken for the empty cells")}
            : ground->text.empty()
                ? Message{CAROM_TR("no token was taken for the empty cell")}
                : Message{CAROM_TR("taken for the empty cell: %1"), {listOfNames({ground->text})}});
    }
    return found.add(std::move(cells)).map([&] { return std::move(found); });
}

} // namespace carom
