#pragma once

#include "editor/scene/CardItem.h"

#include <QImage>

#include <vector>

namespace carom {

/// A panel over the field, such as the score or a menu. Widgets cannot lie over the 3D view, so
/// both views draw these themselves. Cards grow with a large view, and shrink to fit a small one.
struct Card {
    Qt::Alignment place = Qt::AlignCenter;
    QString caption; ///< Small, above.
    QString title;   ///< Large.
    QString text;    ///< Below.
    QRgb titleColor = 0xffffffff;
    std::vector<CardItem> items;
    int current = -1; ///< The item that is lit.
    QString footer;   ///< Small, under the items.
    QPoint inset;     ///< Keeps it further from the edges that it is placed at.

    bool operator==(const Card&) const = default;
};

/// The card, wrapped to fit a view of that size.
QImage cardPicture(const Card& card, QSize view, double pixelRatio);
/// Where a card's picture goes in the view.
QRect cardRect(const Card& card, const QImage& picture, QSize view);

/// Where a card and its items are in a view, to find what a pointer is on.
struct CardAreas {
    QRectF whole;
    std::vector<QRectF> items;
};

CardAreas cardAreas(const Card& card, QSize view);

} // namespace carom
