#include "editor/grid/stamps/PictureDialog.h"

#include "core/base/Limits.h"
#include "core/edits/drawing/Mosaic.h"
#include "core/level/BrickTraits.h"
#include "editor/document/Document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace carom {
namespace {

/// By how much the three channels together may differ from the background's.
constexpr int groundTolerance = 48;

Pixels pixelsOf(const QImage& source, QSize size, bool dropsGround)
{
    // Pixel art keeps its hard edges; a photograph is averaged.
    const bool coarse = source.width() <= 2 * size.width();
    const QImage image = source
                             .scaled(size, Qt::IgnoreAspectRatio,
                                     coarse ? Qt::FastTransformation : Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_ARGB32);
    const QRgb ground = source.pixel(0, 0);
    Pixels pixels{size.width(), size.height()};
    for (int row = 0; row < size.height(); ++row) {
        for (int column = 0; column < size.width(); ++column) {
            const QRgb pixel = image.pixel(column, row);
            const int difference = std::abs(qRed(pixel) - qRed(ground)) +
                                   std::abs(qGreen(pixel) - qGreen(ground)) +
                                   std::abs(qBlue(pixel) - qBlue(ground));
            const bool clear = qAlpha(pixel) < 128 || (dropsGround && qAlpha(ground) >= 128 &&
                                                       difference < groundTolerance);
            pixels.colors.push_back(clear ? std::nullopt : std::optional(Color{pixel & RGB_MASK}));
        }
    }
    return pixels;
}

} // namespace

PictureDialog::PictureDialog(const Document& document, const QImage& picture, QWidget* parent)
    : StampDialog(document, tr("Bricks from a Picture"), parent),
      m_source(picture.convertToFormat(QImage::Format_ARGB32)), m_columns(new QSpinBox),
      m_palette(new QComboBox), m_colors(new QSpinBox),
      m_dropsGround(new QCheckBox(tr("Leave out the colour of the &top left corner")))
{
    m_columns->setRange(1, int(limits::columns.most));
    m_columns->setValue(document.sheet().layout.columns());
    m_palette->addItems(
        {tr("New kinds in the picture's colours"), tr("The palette's plain kinds")});
    m_colors->setRange(1, 32);
    m_colors->setValue(6);
    form().addRow(tr("&Columns"), m_columns);
    form().addRow(tr("&Bricks"), m_palette);
    form().addRow(tr("Co&lours"), m_colors);
    form().addRow(m_dropsGround);
    for (QSpinBox* field : {m_columns, m_colors})
        connect(field, &QSpinBox::valueChanged, this, &PictureDialog::refresh);
    connect(m_palette, &QComboBox::currentIndexChanged, this, &PictureDialog::refresh);
    connect(m_dropsGround, &QCheckBox::toggled, this, &PictureDialog::refresh);
    refresh();
}

void PictureDialog::refresh()
{
    const double rows =
        m_columns->value() * cellAspect(document()) * m_source.height() / m_source.width();
    const Pixels pixels = pixelsOf(
        m_source, {m_columns->value(), qRound(std::clamp(rows, 1.0, double(limits::rows.most)))},
        m_dropsGround->isChecked());
    const bool ownColors = m_palette->currentIndex() == 0;
    m_colors->setEnabled(ownColors);
    std::vector<BrickKind> kinds;
    if (ownColors) {
        for (const Color color : mainColors(pixels, m_colors->value()))
            kinds.push_back(
                {.key = char32_t(U'A' + kinds.size()), .name = color.text(), .color = color});
    } else {
        std::ranges::copy_if(document().pack().bricks, std::back_inserter(kinds), isPlain);
    }
    std::vector<Color> colors(kinds.size());
    std::ranges::transform(kinds, colors.begin(), &BrickKind::color);
    showStamp(mosaicOf(pixels, colors), kinds);
}

} // namespace carom
