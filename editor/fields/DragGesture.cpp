#include "editor/fields/DragGesture.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QWidget>

namespace carom {

DragGesture::DragGesture(Document& document, QWidget& widget)
    : m_document(&document), m_widget(widget)
{
    connect(&document, &Document::currentChanged, this, &DragGesture::end);
    connect(&document, &Document::changed, this, [this] {
        // After an undo in mid-drag, the drag goes on from what the undo has left.
        if (active() && !m_editing)
            m_start = m_document->pack();
    });
}

DragGesture::~DragGesture()
{
    if (active() && m_document)
        m_document->endGesture();
}

void DragGesture::begin()
{
    m_document->beginGesture();
    m_start = m_document->pack();
    // Esc has to be seen wherever the focus is, and before it can fire a shortcut.
    QCoreApplication::instance()->installEventFilter(this);
    m_widget.update();
}

void DragGesture::edit(const QString& text, const std::function<Result<void>(Pack&)>& change)
{
    if (!active())
        return;
    const QScopedValueRollback editing(m_editing, true);
    m_document->edit(text, [&](Pack& pack) {
        pack = *m_start;
        return change(pack);
    });
}

void DragGesture::end()
{
    if (!active())
        return;
    m_start.reset();
    QCoreApplication::instance()->removeEventFilter(this);
    if (m_document)
        m_document->endGesture();
    m_widget.update();
}

bool DragGesture::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        if (event->type() == QEvent::KeyPress) {
            m_document->cancelGesture();
            end();
        }
        event->accept();
        return true;
    case QEvent::MouseButtonRelease:
        if (static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
            end();
        return false;
    case QEvent::Hide:
    case QEvent::WindowBlocked:
    case QEvent::WindowDeactivate:
        if (watched == &m_widget || watched == m_widget.window())
            end();
        return false;
    default: return false;
    }
}

} // namespace carom
