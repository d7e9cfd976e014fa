#pragma once

#include "core/formats/Format.h"
#include "editor/common/Worker.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace carom {

class Document;

/// Writes the pack as a web game, and offers to open it.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    PublishDialog(const Document& document, QWidget* parent);

private:
    QString target() const;
    void publish();
    void showResult(const Result<Export>& written);

    const Document& m_document;
    QLineEdit* m_path;
    QComboBox* m_form;
    QCheckBox* m_alone;
    QCheckBox* m_testing;
    QLabel* m_result;
    QPushButton* m_publish;
    QPushButton* m_open;
    QString m_published;
    Worker m_worker;
};

} // namespace carom
