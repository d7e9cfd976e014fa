#pragma once

#include "core/lab/testers/TesterReport.h"
#include "editor/common/Worker.h"

namespace carom {

class Document;

/// The games that testers and the designer have played of the open pack, and what they say of it.
/// The files are remembered for each pack.
class Testers : public QObject {
    Q_OBJECT

public:
    using Games = std::shared_ptr<const std::vector<TesterGame>>;

    Testers(Document& document, QObject* parent);

    /// Reads them behind the window. A file that is there already is read anew.
    void addFiles(const QStringList& paths);
    void addOwn(TesterGame game);
    void clear();
    /// The games are replayed only while someone looks.
    void setWanted(bool wanted);

    /// Those that the report is about.
    const Games& games() const { return m_reported; }
    /// It may be of the pack as it was a moment ago.
    const TesterReport& report() const { return m_report; }
    bool isBusy() const { return m_stale || !m_waiting.isEmpty(); }

signals:
    void changed();
    void refused(const carom::Problem& problem);

private:
    void take(const QString& path, const Result<std::vector<TesterGame>>& read);
    void renew();
    void resume();
    void remember() const;

    Document& m_document;
    QString m_packFile;
    QStringList m_files;
    QStringList m_waiting;
    Games m_games = std::make_shared<const std::vector<TesterGame>>();
    Games m_reported = m_games;
    TesterReport m_report;
    bool m_wanted = false;
    bool m_stale = false;
    Worker m_reader;
    Worker m_judge;
};

} // namespace carom
