#include "editor/theme/FlatStyle.h"

#include "editor/theme/Icons.h"

#include <QPainter>
#include <QStyleOption>

namespace carom {
namespace {

constexpr qreal cornerRadius = 4;

bool has(const QStyleOption& option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool isHovered(const QStyleOption& option)
{
    return has(option, QStyle::State_Enabled | QStyle::State_MouseOver);
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

QColor faded(const QBrush& brush, float opacity)
{
    QColor color = brush.color();
    color.setAlphaF(opacity);
    return color;
}

void drawBox(QPainter& painter, const QRectF& rect, const QBrush& fill,
             const QBrush& outline = Qt::NoBrush, qreal radius = cornerRadius)
{
    const bool outlined = outline.style() != Qt::NoBrush;
    const qreal inset = outlined ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outlined ? QPen(outline, 1) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawStroke(QPainter& painter, const QPolygonF& points, const QBrush& ink, qreal width)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

/// Points down where `depth` is positive.
void drawChevron(QPainter& painter, const QRectF& rect, qreal depth, const QBrush& ink)
{
    const QPolygonF points({{-depth, -depth / 2}, {0, depth / 2}, {depth, -depth / 2}});
    drawStroke(painter, points.translated(rect.center()), ink, 1.4);
}

/// A strip through the middle of `rect`, on whole pixels.
QRect strip(const QRect& rect, Qt::Orientation along, int thickness)
{
    const QSize size =
        along == Qt::Horizontal ? QSize(rect.width(), thickness) : QSize(thickness, rect.height());
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, rect);
}

void drawDivider(QPainter& painter, const QStyleOption& option, const QRect& rect)
{
    const auto along = rect.width() > rect.height() ? Qt::Horizontal : Qt::Vertical;
    if (isHovered(option))
        painter.fillRect(strip(rect, along, 3), option.palette.highlight());
    else
        painter.fillRect(strip(rect, along, 1), option.palette.midlight());
}

/// The wash over a button that shows its state.
void drawButtonState(QPainter& painter, const QStyleOption& option)
{
    const QPalette& palette = option.palette;
    if (has(option, QStyle::State_On))
        drawBox(painter, option.rect, faded(palette.highlight(), 0.22F), palette.highlight());
    else if (has(option, QStyle::State_Sunken))
        drawBox(painter, option.rect, faded(palette.windowText(), 0.1F));
    if (isHovered(option))
        drawBox(painter, option.rect, faded(palette.windowText(), 0.09F));
}

void drawButton(QPainter& painter, const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const QPalette& palette = option.palette;
    drawBox(painter, option.rect, palette.button(),
            isDefault || hasKeyboardFocus(option) ? palette.highlight() : palette.mid());
    drawButtonState(painter, option);
}

void drawField(QPainter& painter, const QStyleOption& option, const QBrush& fill)
{
    drawBox(painter, option.rect, fill,
            has(option, QStyle::State_HasFocus) ? option.palette.highlight()
                                                : option.palette.mid());
}

QBrush indicatorOutline(const QStyleOption& option)
{
    return isHovered(option) ? option.palette.link() : faded(option.palette.windowText(), 0.45F);
}

void drawRadioButton(QPainter& painter, const QStyleOption& option)
{
    const QRectF box = option.rect;
    const qreal radius = box.width() / 2;
    if (!has(option, QStyle::State_On)) {
        drawBox(painter, box, option.palette.base(), indicatorOutline(option), radius);
        return;
    }
    drawBox(painter, box, option.palette.highlight(), Qt::NoBrush, radius);
    drawBox(painter, box.adjusted(4, 4, -4, -4), option.palette.highlightedText(), Qt::NoBrush,
            radius);
}

void drawCheckBox(QPainter& painter, const QStyleOption& option)
{
    const QPalette& palette = option.palette;
    const QRectF box = option.rect;
    const bool partly = has(option, QStyle::State_NoChange);
    if (!partly && !has(option, QStyle::State_On)) {
        drawBox(painter, box, palette.base(), indicatorOutline(option), 3);
        return;
    }
    drawBox(painter, box, palette.highlight(), Qt::NoBrush, 3);
    const QPolygonF mark = partly ? QList<QPointF>{{0.28, 0.5}, {0.72, 0.5}}
                                  : QList<QPointF>{{0.25, 0.52}, {0.43, 0.7}, {0.76, 0.32}};
    drawStroke(painter, QTransform(box.width(), 0, 0, box.height(), box.x(), box.y()).map(mark),
               palette.highlightedText(), 1.7);
}

void drawTab(QPainter& painter, const QStyleOptionTab& tab)
{
    if (isHovered(tab))
        painter.fillRect(tab.rect, faded(tab.palette.windowText(), 0.07F));
    if (!has(tab, QStyle::State_Selected))
        return;
    QRect line = tab.rect;
    switch (tab.shape) {
    case QTabBar::RoundedSouth: line.setHeight(2); break;
    case QTabBar::RoundedEast: line.setWidth(2); break;
    case QTabBar::RoundedWest: line.setLeft(line.right() - 1); break;
    default: line.setTop(line.bottom() - 1);
    }
    painter.fillRect(tab.rect, tab.palette.alternateBase());
    painter.fillRect(line, tab.palette.highlight());
}

void drawDockTitle(QPainter& painter, const QStyleOptionDockWidget& dock, QRect textRect)
{
    painter.save();
    painter.fillRect(dock.rect, dock.palette.alternateBase());
    QFont font = painter.font();
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(dock.palette.windowText().color());
    textRect.adjust(4, 0, -4, 0);
    painter.drawText(
        textRect, Qt::AlignLeading | Qt::AlignVCenter | Qt::TextHideMnemonic,
        painter.fontMetrics().elidedText(dock.title, Qt::ElideRight, textRect.width()));
    painter.restore();
}

void drawSlider(QPainter& painter, const QStyleOptionSlider& slider, const QRect& handle)
{
    const QPalette& palette = slider.palette;
    const bool horizontal = slider.orientation == Qt::Horizontal;
    const QRectF track = strip(slider.rect.adjusted(1, 1, -1, -1), slider.orientation, 4);
    const QPointF knob = horizontal ? QPointF(QRectF(handle).center().x(), track.center().y())
                                    : QPointF(track.center().x(), QRectF(handle).center().y());

    // A range around zero fills from zero, so that the sign shows.
    const int length = horizontal ? handle.width() : handle.height();
    const int span = (horizontal ? slider.rect.width() : slider.rect.height()) - length;
    qreal origin = slider.upsideDown ? span + length - 1 : 1;
    if (slider.minimum < 0 && slider.maximum > 0) {
        origin = length / 2.0 + QStyle::sliderPositionFromValue(slider.minimum, slider.maximum, 0,
                                                                span, slider.upsideDown);
    }
    const QRectF filled =
        horizontal ? QRectF(QPointF(slider.rect.x() + origin, track.top()), knob + QPointF(0, 2))
                   : QRectF(QPointF(track.left(), slider.rect.y() + origin), knob + QPointF(2, 0));
    drawBox(painter, track, palette.mid(), Qt::NoBrush, 2);
    drawBox(painter, filled.normalized(), palette.highlight(), Qt::NoBrush, 2);

    const auto drawDisc = [&](qreal radius, const QBrush& fill) {
        drawBox(painter, {knob.x() - radius, knob.y() - radius, 2 * radius, 2 * radius}, fill,
                Qt::NoBrush, radius);
    };
    const bool lit = isHovered(slider) || has(slider, QStyle::State_HasFocus);
    drawDisc(lit ? 7 : 6, lit ? palette.link() : palette.highlight());
    drawDisc(4, has(slider, QStyle::State_Enabled) ? palette.highlightedText() : palette.window());
}

void drawScrollBar(QPainter& painter, const QStyleOptionSlider& bar, const QRect& handle)
{
    painter.fillRect(bar.rect, bar.palette.window());
    if (bar.minimum == bar.maximum)
        return;
    const bool lit = isHovered(bar) || has(bar, QStyle::State_Sunken);
    drawBox(painter, handle.adjusted(2, 2, -2, -2),
            faded(bar.palette.windowText(), lit ? 0.5F : 0.25F), Qt::NoBrush, 3);
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const QRect& rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand: return drawButton(*painter, *option);
    case PE_PanelButtonTool:
        return has(*option, State_AutoRaise) ? drawButtonState(*painter, *option)
                                             : drawButton(*painter, *option);
    case PE_FrameLineEdit: return drawField(*painter, *option, Qt::NoBrush);
    case PE_IndicatorCheckBox: return drawCheckBox(*painter, *option);
    case PE_IndicatorRadioButton: return drawRadioButton(*painter, *option);
    case PE_IndicatorDockWidgetResizeHandle: return drawDivider(*painter, *option, rect);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(has(*option, State_Horizontal)
                                     ? strip(rect.adjusted(0, 5, 0, -5), Qt::Vertical, 1)
                                     : strip(rect.adjusted(5, 0, -5, 0), Qt::Horizontal, 1),
                                 palette.mid());
    case PE_Frame:
    case PE_FrameMenu:
    case PE_FrameTabWidget: return drawBox(*painter, rect, Qt::NoBrush, palette.mid(), 0);
    case PE_PanelMenu: return drawBox(*painter, rect, palette.window(), palette.mid(), 0);
    case PE_PanelStatusBar:
        return painter->fillRect(rect.x(), rect.y(), rect.width(), 1, palette.midlight());
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase: return;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QRect& rect = option->rect;
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_TabBarTabShape && tab) {
        drawTab(*painter, *tab);
    } else if (element == CE_DockWidgetTitle && dock && !dock->verticalTitleBar) {
        drawDockTitle(*painter, *dock, subElementRect(SE_DockWidgetTitleBarText, dock, widget));
    } else if (element == CE_Splitter) {
        drawDivider(*painter, *option, rect);
    } else if (element == CE_ToolBar) {
        painter->fillRect(rect, option->palette.window());
        painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, option->palette.midlight());
    } else if (element == CE_MenuItem && item &&
               item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty()) {
        painter->fillRect(strip(rect, Qt::Horizontal, 1), option->palette.mid());
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(rect, option->palette.window());
    } else if (element == CE_MenuBarItem && item) {
        painter->fillRect(rect, option->palette.window());
        if (has(*option, State_Selected))
            drawBox(*painter, rect, faded(option->palette.windowText(), 0.14F));
        drawItemText(painter, rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                     has(*option, State_Enabled), item->text, QPalette::WindowText);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const auto part = [&](SubControl sub) { return subControlRect(control, option, sub, widget); };
    const QPalette& palette = option->palette;
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    if (control == CC_Slider && slider) {
        drawSlider(*painter, *slider, part(SC_SliderHandle));
    } else if (control == CC_ScrollBar && slider) {
        drawScrollBar(*painter, *slider, part(SC_ScrollBarSlider));
    } else if (control == CC_SpinBox && spin) {
        if (spin->frame)
            drawField(*painter, *option, palette.base());
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawChevron(*painter, part(SC_SpinBoxUp), -2.5, palette.placeholderText());
            drawChevron(*painter, part(SC_SpinBoxDown), 2.5, palette.placeholderText());
        }
    } else if (control == CC_ComboBox && combo) {
        drawField(*painter, *option, combo->editable ? palette.base() : palette.button());
        drawChevron(*painter, part(SC_ComboBoxArrow), 3.5, palette.buttonText());
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const
{
    switch (metric) {
    case PM_ToolBarIconSize: return 20;
    case PM_ToolBarItemSpacing: return 2;
    case PM_ToolBarSeparatorExtent: return 11;
    case PM_MenuHMargin:
    case PM_MenuVMargin: return 3;
    case PM_ScrollBarExtent: return 10;
    case PM_DockWidgetTitleMargin: return 4;
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth: return 5;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText:
    // A desktop's single-click setting would make choosing a brick kind open its editor.
    case SH_ItemView_ActivateItemOnSingleClick: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_Slider_PageSetButtons: return Qt::MiddleButton;
    default: return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option,
                              const QWidget* widget) const
{
    switch (which) {
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
    case SP_TitleBarCloseButton: return icon("close");
    case SP_MessageBoxCritical:
    case SP_MessageBoxQuestion:
    case SP_MessageBoxWarning: return icon("warning");
    case SP_TitleBarNormalButton: return icon("float");
    case SP_ToolBarHorizontalExtensionButton: return icon("chevron-right");
    case SP_ToolBarVerticalExtensionButton: return icon("chevron-down");
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace carom
