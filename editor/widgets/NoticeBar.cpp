#include "editor/widgets/NoticeBar.h"

#include "editor/theme/Icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace carom {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), m_text(new QLabel)
{
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // A button paints its icon anew when the theme changes; a label would not.
    auto* sign = new QToolButton;
    sign->setIcon(icon("warning"));
    sign->setAutoRaise(true);
    sign->setFocusPolicy(Qt::NoFocus);
    sign->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 6, 6);
    layout->addWidget(sign);
    layout->addWidget(m_text, 1);
    layout->addWidget(close);
    hide();
}

void NoticeBar::tell(const QString& text)
{
    m_text->setText(text);
    show();
}

QString NoticeBar::text() const
{
    return m_text->text();
}

} // namespace carom
