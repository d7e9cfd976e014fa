#pragma once

#include <QUndoView>

namespace carom {

/// The undo steps by name. Choosing one goes back or forward to it.
class HistoryPanel : public QUndoView {
    Q_OBJECT

public:
    explicit HistoryPanel(QUndoStack& stack, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {300, 80}; }

protected:
    /// Letters are the tools' shortcuts; a search would undo whatever it jumps over.
    void keyboardSearch(const QString& /*search*/) override {}
};

} // namespace carom
