#pragma once

#include <QFont>
#include <QImage>
#include <QRectF>
#include <QRgb>

class QPainter;

namespace carom {

inline constexpr QRgb accentColor = 0xff6ea8ff;
inline constexpr QRgb wonColor = 0xff6ee7a8;
inline constexpr QRgb lostColor = 0xffff7a85;

/// One row of a panel.
struct OverlayRow {
    enum class Kind {
        Button,
        Choice, ///< Its value stands between arrows.
        Slider,
        Switch, ///< On if its share is not 0.
        Row,    ///< Of a table: it is only read.
        Meter,  ///< A small row over a bar.
        Card    ///< A button with a picture, and its value under its label.
    };

    Kind kind = Kind::Button;
    QString label;
    QString value;    ///< At the right.
    double share = 0; ///< How full a slider or a meter is, from 0 to 1.
    QRgb color = 0;   ///< Makes it stand out.
    QString note;     ///< Of a row: faint, after the label.
    int across = 1;   ///< So many items share its line.
    QImage picture;

    bool operator==(const OverlayRow&) const = default;
};

inline constexpr QSize cardPictureSize(148, 104);

QFont overlayFont(int pixels, bool bold);

int heightOf(const OverlayRow& item);
/// The line along which a slider in that row moves.
QRectF sliderTrack(const QRectF& row);
void paintItem(QPainter& painter, const OverlayRow& item, const QRectF& row, bool current);

} // namespace carom
