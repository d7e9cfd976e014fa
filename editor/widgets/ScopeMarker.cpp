#include "editor/widgets/ScopeMarker.h"

#include "editor/common/Texts.h"
#include "editor/widgets/FormRow.h"
#include "editor/widgets/WidgetStrokes.h"

#include <QPainter>

namespace carom {

ScopeMarker::ScopeMarker(QWidget* parent) : QAbstractButton(parent)
{
    setCheckable(true);
    setFixedSize(FormRow::gutter, FormRow::gutter);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::toggled, this, &ScopeMarker::explain);
    explain();
}

void ScopeMarker::explain()
{
    setToolTip(asRichText(
        isChecked() ? tr("This level's own value.\nClick to follow the pack again.")
                    : tr("The whole pack's value.\nClick to give this level a value of its own.")));
}

void ScopeMarker::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (underMouse() || hasFocus()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(palette().color(QPalette::Link), 0.3));
        painter.drawEllipse(rect());
    }
    drawScopeMark(painter, QRectF(rect()).center(), isChecked(), palette());
}

} // namespace carom
