#pragma once

#include "editor/document/Document.h"

#include <QPointer>

#include <functional>

class QWidget;

namespace carom {

/// Makes a mouse drag on a widget one undo step. It ends by itself when the button is released,
/// the window is left or another level is shown, and Esc cancels it.
class DragGesture : public QObject {
    Q_OBJECT

public:
    DragGesture(Document& document, QWidget& widget);
    ~DragGesture() override;

    void begin();
    bool active() const { return m_start.has_value(); }

    /// Applies `change` to the pack as it was when the drag began, so that dragging back restores
    /// whatever the way out had pushed aside or cut off.
    void edit(const QString& text, const std::function<Result<void>(Pack&)>& change);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void end();

    QPointer<Document> m_document;
    QWidget& m_widget;
    std::optional<Pack> m_start;
    bool m_editing = false;
};

} // namespace carom
