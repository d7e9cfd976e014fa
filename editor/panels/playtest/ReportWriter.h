#pragma once

#include "editor/common/Worker.h"
#include "editor/panels/playtest/Lab.h"

#include <QPointer>

class QProgressDialog;

namespace carom {

/// Makes the page that `carom-cli playtest --report` does, for the lab's player and number of
/// games.
class ReportWriter : public QObject {
    Q_OBJECT

public:
    ReportWriter(Lab& lab, QWidget& window);

    /// Asks for the file.
    void ask();
    /// Plays the pack as it is now behind the window, with a way to cancel.
    void write(const QString& path);

signals:
    /// That it is saved, or why not.
    void told(const QString& text);

private:
    void finish(const QString& path, const Pack& pack,
                const std::vector<std::pair<Trial, Results>>& played, const RunSummary& runs);

    Lab& m_lab;
    QWidget& m_window;
    QPointer<QProgressDialog> m_progress;
    Worker m_worker;
};

} // namespace carom
