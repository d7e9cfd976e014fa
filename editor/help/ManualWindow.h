#pragma once

#include <QWidget>

class QListWidget;

namespace carom {

class ManualPage;

/// The manual, in a window that can stay open beside the editor.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Brings up the editor's one manual window at a page such as "tutorial.md".
    static void open(const QString& file, QWidget& editor);

private:
    explicit ManualWindow(QWidget* parent);

    void listPages();
    void markCurrentPage(const QUrl& url);

    QListWidget* m_contents;
    ManualPage* m_page;
};

} // namespace carom
