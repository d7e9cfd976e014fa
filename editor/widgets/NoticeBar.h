#pragma once

#include <QFrame>

class QLabel;

namespace carom {

/// Tells the designer something without stopping their work, until they close it.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void tell(const QString& text);
    QString text() const;

private:
    QLabel* m_text;
};

} // namespace carom
