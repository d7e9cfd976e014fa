#include "editor/widgets/FormRow.h"

#include "editor/common/Texts.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

namespace carom {
namespace {

constexpr int spacing = 3;
constexpr int buttonSize = 18;

} // namespace

FormRow::FormRow(const QString& label, const QString& help, QWidget* parent)
    : QWidget(parent), m_text(label), m_label(new QLabel(this)), m_layout(new QHBoxLayout(this)),
      m_editors(new QHBoxLayout)
{
    setToolTip(asRichText(help));
    m_label->setTextFormat(Qt::PlainText);
    m_label->setVisible(!label.isEmpty());
    fitLabel();
    m_layout->setContentsMargins(gutter + spacing, 0, buttonSize + spacing, 0);
    m_layout->setSpacing(spacing);
    m_layout->addWidget(m_label);
    m_layout->addLayout(m_editors, 1);
}

void FormRow::addEditor(QWidget* editor, int stretch)
{
    if (editor->accessibleName().isEmpty())
        editor->setAccessibleName(m_text);
    m_editors->addWidget(editor, stretch);
}

void FormRow::setMarker(QWidget* marker)
{
    m_layout->setContentsMargins(m_layout->contentsMargins() - QMargins(gutter + spacing, 0, 0, 0));
    m_layout->insertWidget(0, marker);
}

void FormRow::setButton(QWidget* button)
{
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    button->setFixedSize(buttonSize, buttonSize);
    m_layout->setContentsMargins(m_layout->contentsMargins() -
                                 QMargins(0, 0, buttonSize + spacing, 0));
    m_layout->addWidget(button);
}

void FormRow::highlightLabel(bool on)
{
    m_label->setForegroundRole(on ? QPalette::Link : QPalette::WindowText);
}

void FormRow::markMixed(bool mixed)
{
    if (m_label->font().italic() == mixed)
        return;
    QFont slanted;
    slanted.setItalic(mixed);
    m_label->setFont(slanted);
}

void FormRow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        fitLabel();
}

void FormRow::fitLabel()
{
    const int column = fontMetrics().horizontalAdvance(QString(10, '0'));
    m_label->setFixedWidth(column);
    // A long translation takes a second line rather than the slider's room.
    m_label->setWordWrap(fontMetrics().horizontalAdvance(m_text) > column);
    m_label->setText(m_text);
}

} // namespace carom
