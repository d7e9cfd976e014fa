#pragma once

#include "editor/art/OverlayRow.h"

#include <QImage>

#include <span>
#include <vector>

namespace carom {

/// A panel over the field, such as the score or a menu. Widgets cannot lie over the 3D view, so
/// both views draw these themselves. Panels grow with a large view, and shrink to fit a small one.
struct OverlayPanel {
    Qt::Alignment place = Qt::AlignCenter;
    QString caption; ///< Small, above.
    QString title;   ///< Large.
    QString text;    ///< Below.
    QRgb titleColor = 0xffffffff;
    std::vector<OverlayRow> items;
    int current = -1; ///< The item that is lit.
    QString footer;   ///< Small, under the items.
    QPoint inset;     ///< Keeps it further from the edges that it is placed at.

    bool operator==(const OverlayPanel&) const = default;
};

/// The panel, wrapped to fit a view of that size.
QImage panelPicture(const OverlayPanel& panel, QSize view, double pixelRatio);
/// Where a panel's picture goes in the view.
QRect panelRect(const OverlayPanel& panel, const QImage& picture, QSize view);

void paintPanels(QPainter& painter, QSize view, std::span<const OverlayPanel> panels);

/// Where a panel and its items are in a view, to find what a pointer is on.
struct PanelAreas {
    QRectF whole;
    std::vector<QRectF> items;
};

PanelAreas panelAreas(const OverlayPanel& panel, QSize view);

} // namespace carom
