#include "editor/scene/Card.h"

#include <QGuiApplication>
#include <QPainter>
#include <QStyle>

namespace carom {
namespace {

constexpr int viewMargin = 10;
constexpr int textFlags = Qt::AlignHCenter | Qt::TextWordWrap;

struct Line {
    QString text;
    QFont font;
    QColor color;
    int height = 0;
};

QFont fontOf(int pixels, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

} // namespace

QImage cardPicture(const Card& card, QSize view, double pixelRatio)
{
    const bool banner = card.place == Qt::AlignCenter && !card.title.isEmpty();
    const QSize padding = banner ? QSize(28, 18) : QSize(12, 5);
    const int widest = std::max(view.width() - 2 * (viewMargin + padding.width()), 40);

    std::vector<Line> lines{{card.caption, fontOf(10, true), QColor(0x9aa6c4)},
                            {card.title, fontOf(banner ? 28 : 18, true), QColor(card.titleColor)},
                            {card.text, fontOf(13, false), QColor(0xd5dcee)}};
    std::erase_if(lines, [](const Line& line) { return line.text.isEmpty(); });
    QSize size(0, 0);
    for (Line& line : lines) {
        const QRect needed =
            QFontMetrics(line.font).boundingRect({0, 0, widest, 0}, textFlags, line.text);
        line.height = needed.height() + (banner && &line != &lines.back() ? 6 : 0);
        size = {std::max(size.width(), needed.width()), size.height() + line.height};
    }

    const QSize whole = size + 2 * padding;
    QImage picture(whole * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 36));
    painter.setBrush(QColor(9, 12, 21, banner ? 232 : 205));
    painter.drawRoundedRect(QRectF({}, whole).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    int top = padding.height();
    for (const Line& line : lines) {
        painter.setFont(line.font);
        painter.setPen(line.color);
        painter.drawText(QRect(padding.width() - 1, top, size.width() + 2, line.height), textFlags,
                         line.text);
        top += line.height;
    }
    return picture;
}

QRect cardRect(const Card& card, const QImage& picture, QSize view)
{
    const QRect room = QRect({}, view).adjusted(viewMargin, viewMargin, -viewMargin, -viewMargin);
    return QStyle::alignedRect(Qt::LeftToRight, card.place,
                               picture.deviceIndependentSize().toSize(), room);
}

} // namespace carom
