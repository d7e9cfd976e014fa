#include "editor/panels/lists/PictureDelegate.h"

#include <QListView>
#include <QPainter>

namespace carom {
namespace {

constexpr int margin = 6;
constexpr int narrowestSwatch = 58;

void drawBackground(QPainter& painter, const QStyleOptionViewItem& option, bool current)
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (!selected && !option.state.testFlag(QStyle::State_MouseOver))
        return;
    QColor fill = option.palette.color(selected ? QPalette::Highlight : QPalette::Text);
    fill.setAlphaF(selected ? 0.22F : 0.07F);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    painter.setPen(current ? QPen(focused ? option.palette.link() : option.palette.highlight(), 1)
                           : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(2.5, 2.5, -1.5, -0.5), 5, 5);
}

void drawLine(QPainter& painter, const QRect& rect, Qt::Alignment alignment, const QString& text)
{
    painter.drawText(rect, int(alignment) | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
}

QFont smaller(QFont font)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

/// Narrows the letters a little, where that saves the text from being cut short.
QFont condensedToFit(const QFont& font, const QString& text, int width)
{
    QFont narrow = font;
    for (int stretch = QFont::Unstretched; stretch >= QFont::Condensed; stretch -= 5) {
        narrow.setStretch(stretch);
        if (QFontMetrics(narrow).horizontalAdvance(text) < width)
            return narrow;
    }
    return font;
}

} // namespace

void PictureDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const Parts parts = partsOf(option);
    const bool isRow = m_layout == Layout::Row;
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    drawBackground(*painter, option,
                   static_cast<const QListView*>(option.widget)->currentIndex() == index);
    painter->drawImage(parts.picture, index.data(Qt::DecorationRole).value<QImage>());

    const QString title = index.data().toString();
    painter->setFont(isRow ? option.font
                           : condensedToFit(smaller(option.font), title, parts.title.width()));
    painter->setPen(option.palette.color(QPalette::Text));
    drawLine(*painter, parts.title, isRow ? Qt::AlignLeft : Qt::AlignHCenter, title);
    if (isRow) {
        painter->setFont(smaller(option.font));
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        drawLine(*painter, parts.detail, Qt::AlignLeft, index.data(detailRole).toString());
        const QString note = index.data(noteRole).toString();
        painter->setFont(condensedToFit(smaller(option.font), note, parts.note.width()));
        drawLine(*painter, parts.note, Qt::AlignLeft, note);
    }
    painter->restore();
}

QSize PictureDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const
{
    const QSize picture = option.decorationSize;
    const int line = option.fontMetrics.height();
    if (m_layout == Layout::Row)
        return {picture.width(), std::max(picture.height(), 3 * line - 4) + 2 * margin};

    // Swatches share out the width. A list view keeps room for its scroll bar even when it has
    // none.
    const int width = static_cast<const QListView*>(option.widget)->maximumViewportSize().width() -
                      option.widget->style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 1;
    return {width / std::max(width / narrowestSwatch, 1), picture.height() + line + 2 * margin + 2};
}

void PictureDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex&) const
{
    editor->setGeometry(partsOf(option).title.adjusted(-3, -3, 1, 1));
}

PictureDelegate::Parts PictureDelegate::partsOf(const QStyleOptionViewItem& option) const
{
    const QRect inner = option.rect.adjusted(margin + 1, margin + 1, -margin, 1 - margin);
    const int line = option.fontMetrics.height();
    const auto picture = [&](Qt::Alignment alignment) {
        return QStyle::alignedRect(Qt::LeftToRight, alignment, option.decorationSize, inner);
    };
    if (m_layout == Layout::Swatch) {
        return {.picture = picture(Qt::AlignHCenter | Qt::AlignTop).translated(0, 1),
                .title = {inner.x() - 3, inner.bottom() - line + 2, inner.width() + 6, line}};
    }
    const int indent = option.decorationSize.width() + margin + 2;
    const QRect title(inner.x() + indent, inner.center().y() - 3 * line / 2 + 2,
                      inner.width() - indent, line);
    return {picture(Qt::AlignLeft | Qt::AlignVCenter), title, title.translated(0, line - 1),
            title.translated(0, 2 * line - 3)};
}

} // namespace carom
