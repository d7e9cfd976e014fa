#pragma once

#include "core/lab/testers/Fitting.h"
#include "editor/common/Worker.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace carom {

class Document;

/// Fits a simulated player to games, says how well it predicts, and saves it in the pack.
class FitDialog : public QDialog {
    Q_OBJECT

public:
    FitDialog(Document& document, std::shared_ptr<const std::vector<TesterGame>> games,
              QWidget* parent);

    void accept() override;

private:
    void showFitted(const Result<Fitted>& fitted);
    void offerSaving();

    Document& m_document;
    QLabel* m_text;
    QProgressBar* m_progress;
    QLineEdit* m_name;
    QPushButton* m_save;
    std::optional<Skill> m_skill;
    Worker m_worker;
};

} // namespace carom
