#include "editor/art/OverlayPanel.h"

#include <QPainter>
#include <QStyle>

namespace carom {
namespace {

constexpr int viewMargin = 10;
constexpr int menuWidth = 340;
constexpr int meterWidth = 136;
constexpr int itemGap = 6;
constexpr int longestText = 400;
constexpr QRgb captionColor = 0xff9aa6c4;

double scaleFor(QSize view)
{
    return std::max(1.0, std::min(view.width() / 1100.0, view.height() / 760.0));
}

QRect placed(const OverlayPanel& panel, QSize size, QSize view)
{
    const QPoint spare(std::max(view.width() - size.width(), 0) / 2,
                       std::max(view.height() - size.height(), 0) / 2);
    const QPoint wanted = (panel.inset + QPoint(viewMargin, viewMargin)) * scaleFor(view);
    const int x = std::min(wanted.x(), spare.x());
    const int y = std::min(wanted.y(), spare.y());
    return QStyle::alignedRect(Qt::LeftToRight, panel.place, size,
                               QRect({}, view).adjusted(x, y, -x, -y));
}

/// Where each part of a panel goes, before it is scaled.
class Layout {
public:
    struct Line {
        QString text;
        QFont font;
        QRgb color;
        int flags;
        int top;
        int height;
    };

    Layout(const OverlayPanel& panel, QSize view) : scale(scaleFor(view))
    {
        menu = !panel.items.empty() && panel.items.front().kind != OverlayRow::Kind::Meter;
        const bool banner = menu || (panel.place == Qt::AlignCenter && !panel.title.isEmpty());
        padding = menu ? QSize(22, 22) : banner ? QSize(28, 18) : QSize(12, 5);
        width = menu ? menuWidth : panel.items.empty() ? 0 : meterWidth;
        if (menu && panel.items.front().kind == OverlayRow::Kind::Card)
            width = panel.items.front().across * (cardPictureSize.width() + 12 + itemGap) - itemGap;
        m_widest =
            width > 0
                ? width
                : std::max(int(view.width() / scale) - 2 * (viewMargin + padding.width()), 40);
        m_bottom = padding.height();

        QFont captionFont = overlayFont(menu ? 11 : 10, true);
        captionFont.setLetterSpacing(QFont::AbsoluteSpacing, menu ? 2 : 0);
        const int gap = banner ? 6 : 0;
        addLine(panel.caption, captionFont, menu ? accentColor : captionColor, gap);
        addLine(panel.title, overlayFont(banner ? 28 : 18, true), panel.titleColor, gap);
        addLine(panel.text, overlayFont(menu ? 14 : 13, false), 0xffd5dcee, gap);
        int column = 0;
        for (size_t index = 0; index < panel.items.size(); ++index) {
            const bool afterTable = index > 0 &&
                                    panel.items[index - 1].kind == OverlayRow::Kind::Row &&
                                    panel.items[index].kind != OverlayRow::Kind::Row;
            m_bottom += menu && (index == 0 || afterTable) ? 14 : 0;
            const OverlayRow& item = panel.items[index];
            const double pitch = double(width + itemGap) / item.across;
            rows.emplace_back(padding.width() + column * pitch, m_bottom, pitch - itemGap,
                              heightOf(item));
            column = (column + 1) % item.across;
            m_bottom += column == 0 ? heightOf(item) : 0;
        }
        addLine(panel.footer, overlayFont(11, false), captionColor, 2 * gap);

        whole = {width + 2 * padding.width(), m_bottom + padding.height()};
        scale = std::max(std::min({scale, (view.width() - 2.0 * viewMargin) / whole.width(),
                                   (view.height() - 2.0 * viewMargin) / whole.height()}),
                         0.2);
    }

    QSize scaledSize() const { return whole * scale; }

    double scale;
    bool menu;
    QSize padding;
    int width; ///< Within the padding.
    QSize whole;
    std::vector<Line> lines;
    std::vector<QRectF> rows;

private:
    void addLine(QString text, const QFont& font, QRgb color, int gap)
    {
        if (text.isEmpty())
            return;
        if (text.size() > longestText)
            text = text.left(longestText) + u'…';
        const auto measure = [&](int flags) {
            return QFontMetricsF(font)
                .boundingRect(QRectF(0, 0, m_widest, 0), flags, text)
                .toAlignedRect();
        };
        int flags = Qt::AlignHCenter | Qt::TextWordWrap;
        if (measure(flags).width() > m_widest + 2)
            flags = Qt::AlignHCenter | Qt::TextWrapAnywhere;
        const QRect needed = measure(flags);
        m_bottom += lines.empty() ? 0 : gap;
        lines.push_back({text, font, color, flags, m_bottom, needed.height()});
        m_bottom += needed.height();
        width = std::max(width, std::min(needed.width(), m_widest));
    }

    int m_widest;
    int m_bottom;
};

void paintGround(QPainter& painter, const Layout& layout)
{
    QLinearGradient ground(0, 0, 0, layout.whole.height());
    ground.setColorAt(0, layout.menu ? QColor(22, 29, 52, 246) : QColor(9, 12, 21, 215));
    ground.setColorAt(1, QColor(9, 12, 21, layout.menu ? 240 : 215));
    painter.setPen(QColor(255, 255, 255, layout.menu ? 48 : 36));
    painter.setBrush(ground);
    const double radius = layout.menu ? 16 : 8;
    painter.drawRoundedRect(QRectF({}, layout.whole).adjusted(0.5, 0.5, -0.5, -0.5), radius,
                            radius);
}

} // namespace

QImage panelPicture(const OverlayPanel& panel, QSize view, double pixelRatio)
{
    const Layout layout(panel, view);
    QImage picture(layout.scaledSize() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(layout.scale, layout.scale);
    paintGround(painter, layout);
    for (const Layout::Line& line : layout.lines) {
        painter.setFont(line.font);
        painter.setPen(QColor(line.color));
        painter.drawText(QRect(layout.padding.width() - 1, line.top, layout.width + 2, line.height),
                         line.flags, line.text);
    }
    for (size_t index = 0; index < panel.items.size(); ++index)
        paintItem(painter, panel.items[index], layout.rows[index], int(index) == panel.current);
    return picture;
}

QRect panelRect(const OverlayPanel& panel, const QImage& picture, QSize view)
{
    return placed(panel, picture.deviceIndependentSize().toSize(), view);
}

void paintPanels(QPainter& painter, QSize view, std::span<const OverlayPanel> panels)
{
    for (const OverlayPanel& panel : panels) {
        const QImage picture = panelPicture(panel, view, painter.device()->devicePixelRatioF());
        painter.drawImage(panelRect(panel, picture, view).topLeft(), picture);
    }
}

PanelAreas panelAreas(const OverlayPanel& panel, QSize view)
{
    const Layout layout(panel, view);
    PanelAreas areas{placed(panel, layout.scaledSize(), view)};
    for (const QRectF& row : layout.rows) {
        areas.items.emplace_back(areas.whole.topLeft() + row.topLeft() * layout.scale,
                                 row.size() * layout.scale);
    }
    return areas;
}

} // namespace carom
