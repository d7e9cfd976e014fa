#pragma once

#include <QImage>

namespace carom {

/// A panel of text over the field, such as the score. Widgets cannot lie over the 3D view, so
/// both views draw these themselves.
struct Card {
    Qt::Alignment place = Qt::AlignCenter;
    QString caption; ///< Small, above.
    QString title;   ///< Large.
    QString text;    ///< Below.
    QRgb titleColor = 0xffffffff;

    bool operator==(const Card&) const = default;
};

/// The card, wrapped to fit a view of that size.
QImage cardPicture(const Card& card, QSize view, double pixelRatio);
/// Where a card's picture goes in the view.
QRect cardRect(const Card& card, const QImage& picture, QSize view);

} // namespace carom
