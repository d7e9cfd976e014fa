#pragma once

#include <QTextBrowser>

namespace carom {

/// Shows the pages of `docs/`, which are built into the program.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    static QUrl urlOf(const QString& file) { return {"qrc:/docs/" + file}; }

    explicit ManualPage(QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// Adds what Qt's Markdown leaves out: anchors at headings, spacing, and pictures that fit.
    void typeset();
    void typeset(const QTextBlock& block);
};

} // namespace carom
