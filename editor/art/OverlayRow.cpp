#include "editor/art/OverlayRow.h"

#include <QGuiApplication>
#include <QPainter>

namespace carom {
namespace {

using Kind = OverlayRow::Kind;

constexpr double indent = 14;
constexpr QRgb textColor = 0xffe8edf9;
constexpr QRgb faintColor = 0xff9aa6c4;
constexpr QRgb grooveColor = 0xff343d57;

/// Writes as much as fits at one end of `room`, and takes that off it.
void write(QPainter& painter, QRectF& room, const QString& text, Qt::Alignment end,
           const QColor& color, double mostShare = 1)
{
    if (text.isEmpty())
        return;
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, room.width() * mostShare);
    painter.setPen(color);
    painter.drawText(room, int(end | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
    const double used = metrics.horizontalAdvance(shown) + 8;
    room.adjust(end == Qt::AlignLeft ? used : 0, 0, end == Qt::AlignLeft ? 0 : -used, 0);
}

void fillRound(QPainter& painter, const QRectF& area, const QColor& color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
}

void paintBar(QPainter& painter, const QRectF& bar, double share, const QColor& color)
{
    fillRound(painter, bar, grooveColor);
    fillRound(painter, {bar.topLeft(), QSizeF(bar.width() * share, bar.height())}, color);
}

void paintKnob(QPainter& painter, QPointF centre)
{
    fillRound(painter, {centre - QPointF(8, 8), QSizeF(16, 16)}, Qt::white);
}

/// Takes its place off the right of `room`. `direction` is -1 for one that points left.
void paintArrow(QPainter& painter, QRectF& room, double direction)
{
    const QPointF centre(room.right() - 4, room.center().y());
    const QPointF back(-2.5 * direction, 0);
    painter.setPen(QPen(QColor(accentColor), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({centre + back - QPointF(0, 5), centre - back, centre + back + QPointF(0, 5)}));
    room.adjust(0, 0, -16, 0);
}

void paintPlate(QPainter& painter, const QRectF& row, bool current)
{
    QLinearGradient light(row.topLeft(), row.topRight());
    light.setColorAt(0, current ? QColor(0x2f5fc4) : QColor(255, 255, 255, 14));
    light.setColorAt(1, current ? QColor(0x1f3466) : QColor(255, 255, 255, 10));
    painter.setBrush(light);
    painter.setPen(current ? QPen(QColor(accentColor), 1) : QPen(Qt::NoPen));
    painter.drawRoundedRect(row.adjusted(0.5, 2.5, -0.5, -2.5), 8, 8);
}

void paintMeter(QPainter& painter, const OverlayRow& item, const QRectF& row)
{
    // A dark colour would be lost on the panel.
    QColor color(item.color);
    color.setHslF(color.hslHueF(), color.hslSaturationF(), std::max(color.lightnessF(), 0.55F));
    painter.setFont(overlayFont(12, true));
    QRectF room = row.adjusted(0, 0, 0, -8);
    write(painter, room, item.value, Qt::AlignRight, textColor);
    write(painter, room, item.label, Qt::AlignLeft, color);
    paintBar(painter, {row.left(), row.bottom() - 8, row.width(), 4}, item.share, color);
}

void paintCard(QPainter& painter, const OverlayRow& item, const QRectF& row, bool current)
{
    if (item.picture.isNull())
        return;
    paintPlate(painter, row, current);
    const QRectF picture({row.center().x() - cardPictureSize.width() / 2.0, row.top() + 9},
                         cardPictureSize);
    QBrush print(item.picture);
    print.setTransform(QTransform::fromTranslate(picture.left(), picture.top())
                           .scale(picture.width() / item.picture.width(),
                                  picture.height() / item.picture.height()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(print);
    painter.drawRoundedRect(picture, 5, 5);
    QRectF name(picture.left() + 2, picture.bottom() + 5, picture.width() - 4, 20);
    QRectF result = name.translated(0, 19);
    painter.setFont(overlayFont(13, current));
    write(painter, name, item.label, Qt::AlignLeft,
          item.color != 0 && !current ? item.color : textColor);
    painter.setFont(overlayFont(11, false));
    write(painter, result, item.value, Qt::AlignLeft, item.share > 0 ? wonColor : faintColor);
}

/// One of several on a line. With no label, its value stands there to be read.
void paintSmallButton(QPainter& painter, const OverlayRow& item, const QRectF& row, bool current)
{
    if (!item.label.isEmpty())
        paintPlate(painter, row, current);
    painter.setFont(overlayFont(15, current));
    painter.setPen(QColor(item.label.isEmpty() ? faintColor
                          : item.color != 0    ? item.color
                                               : textColor));
    painter.drawText(row, Qt::AlignCenter, item.label + item.value);
}

/// Paints what stands at the right of the row, and takes that off `room`.
void paintControl(QPainter& painter, const OverlayRow& item, const QRectF& row, QRectF& room,
                  const QColor& color)
{
    if (item.kind == Kind::Switch) {
        const QRectF groove(room.right() - 40, row.center().y() - 11, 40, 22);
        fillRound(painter, groove, item.share > 0 ? accentColor : grooveColor);
        paintKnob(painter, groove.center() + QPointF(item.share > 0 ? 9 : -9, 0));
        room.setRight(groove.left() - 8);
        return;
    }
    if (item.kind == Kind::Choice)
        paintArrow(painter, room, 1);
    write(painter, room, item.value, Qt::AlignRight, color, 0.72);
    if (item.kind == Kind::Choice)
        paintArrow(painter, room, -1);
    if (item.kind == Kind::Slider) {
        const QRectF track = sliderTrack(row);
        paintBar(painter, track, item.share, accentColor);
        paintKnob(painter, {track.left() + track.width() * item.share, track.center().y()});
        room.setRight(track.left() - 12);
    }
}

} // namespace

QFont overlayFont(int pixels, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    // Panels are scaled, and hinted letters would not keep their spacing.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

int heightOf(const OverlayRow& item)
{
    if (item.kind == Kind::Card)
        return cardPictureSize.height() + 62;
    return item.kind == Kind::Meter || item.kind == Kind::Row ? 27 : 46;
}

QRectF sliderTrack(const QRectF& row)
{
    return {row.left() + 0.33 * row.width(), row.center().y() - 2.5, 0.4 * row.width(), 5};
}

void paintItem(QPainter& painter, const OverlayRow& item, const QRectF& row, bool current)
{
    if (item.kind == Kind::Meter) {
        paintMeter(painter, item, row);
        return;
    }
    if (item.across > 1) {
        (item.kind == Kind::Card ? paintCard : paintSmallButton)(painter, item, row, current);
        return;
    }
    const bool table = item.kind == Kind::Row;
    if (!table)
        paintPlate(painter, row, current);
    const QColor color(item.color != 0 && !current ? item.color : textColor);
    QRectF room = row.adjusted(indent, 0, -indent, 0);
    painter.setFont(overlayFont(14, table));
    const bool faint = !table && !current && item.kind != Kind::Choice;
    paintControl(painter, item, row, room, faint ? QColor(faintColor) : color);
    painter.setFont(overlayFont(table ? 14 : 16, current));
    write(painter, room, item.label, Qt::AlignLeft, color);
    painter.setFont(overlayFont(12, false));
    write(painter, room, item.note, Qt::AlignLeft, faintColor);
}

} // namespace carom
