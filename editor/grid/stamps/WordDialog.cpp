#include "editor/grid/stamps/WordDialog.h"

#include "core/base/Limits.h"
#include "core/edits/drawing/BlockLetters.h"
#include "core/edits/drawing/CellMask.h"
#include "editor/document/Document.h"

#include <QFontComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

namespace carom {
namespace {

constexpr int blockHeight = 5;
/// No font can be read with lower capitals.
constexpr int leastFontHeight = 7;

CellGrid lettersIn(QFont font, const QString& text, int capitalHeight)
{
    font.setPixelSize(qRound(capitalHeight / 0.72));
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    const QFontMetrics metrics(font);
    QImage image(metrics.horizontalAdvance(text) + 2 * metrics.height(), 2 * metrics.height(),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(image.rect(), Qt::AlignCenter, text);
    const CellGrid all = CellGrid::made(image.width(), image.height(), [&](Cell cell) {
        return Tile(qGray(image.pixel(cell.column, cell.row)) < 128);
    });
    const CellMask ink(all, all.cellsHolding(1));
    if (ink.empty())
        return {};
    const CellRect rect = ink.bounds();
    return CellGrid::made(std::min(rect.columns(), int(limits::columns.most)), rect.rows(),
                          [&](Cell cell) { return all.at(cell + rect.first); });
}

} // namespace

WordDialog::WordDialog(const Document& document, QWidget* parent)
    : StampDialog(document, tr("Bricks from a Word"), parent), m_text(new QLineEdit),
      m_height(new QSpinBox), m_font(new QFontComboBox)
{
    m_text->setObjectName("word.text");
    m_text->setMaxLength(60);
    m_height->setRange(blockHeight, 64);
    m_height->setToolTip(
        tr("At 5, Carom's own block capitals are used if they have every letter."));
    form().addRow(tr("&Text"), m_text);
    form().addRow(tr("&Height in rows"), m_height);
    form().addRow(tr("&Font"), m_font);
    connect(m_text, &QLineEdit::textChanged, this, &WordDialog::refresh);
    connect(m_height, &QSpinBox::valueChanged, this, &WordDialog::refresh);
    connect(m_font, &QFontComboBox::currentFontChanged, this, &WordDialog::refresh);
    m_text->setFocus();
    refresh();
}

void WordDialog::refresh()
{
    const QString text = m_text->text().simplified();
    const auto blocks =
        m_height->value() == blockHeight ? blockLetters(text.toStdString()) : std::nullopt;
    m_font->setEnabled(!blocks);
    const CellGrid letters = blocks ? *blocks
                                    : lettersIn(m_font->currentFont(), text,
                                                std::max(m_height->value(), leastFontHeight));
    std::vector<BrickKind> kinds = document().pack().bricks;
    if (kinds.empty())
        kinds.push_back({.key = U'a'});
    showStamp(letters.painted(letters.cellsHolding(1), std::max<Tile>(document().brush(), 1)),
              kinds);
}

} // namespace carom
