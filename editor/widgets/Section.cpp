#include "editor/widgets/Section.h"

#include "editor/theme/Icons.h"
#include "editor/widgets/WidgetStrokes.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

namespace carom {
namespace {

class Heading : public QAbstractButton {
public:
    explicit Heading(const QString& title)
    {
        setText(title);
        setCheckable(true);
        setChecked(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {0, fontMetrics().height() + 10}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QColor ink = palette().color(QPalette::WindowText);
        painter.fillRect(rect(), palette().alternateBase());
        if (underMouse() || hasFocus())
            painter.fillRect(rect(), faded(ink, 0.08));
        carom::icon(isChecked() ? "chevron-down" : "chevron-right")
            .paint(&painter, QRect(9, (height() - 14) / 2, 14, 14));
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(ink);
        painter.drawText(rect().adjusted(27, 0, 0, 0), Qt::AlignVCenter, text());
    }
};

} // namespace

Section::Section(const QString& title, QWidget* parent)
    : QWidget(parent), m_heading(new Heading(title))
{
    auto* body = new QWidget;
    m_rows = new QVBoxLayout(body);
    m_rows->setContentsMargins(8, 6, 8, 7);
    m_rows->setSpacing(rowSpacing);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 1);
    layout->setSpacing(0);
    layout->addWidget(m_heading);
    layout->addWidget(body);
    connect(m_heading, &QAbstractButton::toggled, body, &QWidget::setVisible);
}

QString Section::title() const
{
    return m_heading->text();
}

void Section::expand()
{
    m_heading->setChecked(true);
}

} // namespace carom
