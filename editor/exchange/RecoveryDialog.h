#pragma once

#include "editor/document/RecoveryCopy.h"

#include <QDialog>

class QListWidget;

namespace carom {

/// Offers abandoned work. What is neither recovered nor discarded is offered again.
class RecoveryDialog : public QDialog {
    Q_OBJECT

public:
    RecoveryDialog(std::vector<std::shared_ptr<RecoveryCopy>> copies, QWidget* parent);

    /// Once the dialog is accepted.
    std::shared_ptr<RecoveryCopy> chosen() const;

private:
    static QString describe(const RecoveryCopy& copy);
    void discardChosen();

    std::vector<std::shared_ptr<RecoveryCopy>> m_copies;
    QListWidget* m_list;
};

} // namespace carom
