#include "editor/panels/playtest/ReportWriter.h"

#include "core/formats/qt/SaveFile.h"
#include "core/report/HtmlReport.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"

#include <QDir>
#include <QFileDialog>
#include <QProgressDialog>

namespace carom {

ReportWriter::ReportWriter(Lab& lab, QWidget& window) : QObject(&lab), m_lab(lab), m_window(window)
{
}

void ReportWriter::ask()
{
    const QFileInfo pack(m_lab.document().path());
    QFileDialog dialog(&m_window, tr("Save Report"),
                       pack.filePath().isEmpty()
                           ? QString()
                           : pack.dir().filePath(pack.completeBaseName() + ".html"),
                       tr("Web pages (*.html)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("html");
    if (dialog.exec() == QDialog::Accepted)
        write(dialog.selectedFiles().value(0));
}

void ReportWriter::write(const QString& path)
{
    const Trial model = m_lab.trial();
    const Pack& pack = m_lab.document().pack();
    delete m_progress;
    m_progress =
        new QProgressDialog(tr("Simulated players are playing every level for the report…"),
                            tr("Cancel"), 0, int(pack.levels.size()) + 1, &m_window);
    m_progress->setWindowTitle(tr("Save Report"));
    m_progress->setMinimumDuration(0);
    m_progress->setValue(0);
    connect(m_progress, &QProgressDialog::canceled, this, [this] { m_worker.stop(); });

    m_worker.start([this, path, pack, model](const Worker::Link& link) {
        const Effort effort{.stop = link.stop};
        std::vector<std::pair<Trial, Results>> played;
        for (const Level& level : pack.levels) {
            Trial trial = model;
            trial.pack = Trial::of(pack, level).pack;
            Results results = Results::traced(trial);
            if (!results.extend(trial, trial.games, effort))
                return;
            played.emplace_back(std::move(trial), std::move(results));
            link.post([this, done = int(played.size())] { m_progress->setValue(done); });
        }
        if (const auto runs =
                playRuns({pack, model.player, model.seed, model.games, model.seconds}, effort))
            link.post([this, path, pack, played = std::move(played), runs] {
                finish(path, pack, played, *runs);
            });
    });
}

void ReportWriter::finish(const QString& path, const Pack& pack,
                          const std::vector<std::pair<Trial, Results>>& played,
                          const RunSummary& runs)
{
    HtmlReport report(pack);
    for (int level = 0; const auto& [trial, results] : played)
        report.add(level++, trial, results);
    if (!runs.levels.empty())
        report.add(runs);
    m_progress->reset();
    const auto saved = saveBytes(path, report.page());
    emit told(saved ? tr("The report is in %1.").arg(QDir::toNativeSeparators(path))
                    : translated(saved.error()));
}

} // namespace carom
