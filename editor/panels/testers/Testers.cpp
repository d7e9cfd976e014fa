#include "editor/panels/testers/Testers.h"

#include "core/formats/qt/runs/RunsFile.h"
#include "editor/document/Document.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace carom {
namespace {

QString keyOfFiles(const QString& packFile)
{
    return "testers/" +
           QCryptographicHash::hash(packFile.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

Testers::Testers(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &Testers::renew);
    connect(&document, &Document::packReplaced, this, [this] {
        m_packFile.clear();
        clear();
        m_packFile = m_document.path();
        addFiles(QSettings().value(keyOfFiles(m_packFile)).toStringList());
    });
    connect(&document, &Document::openedOrSaved, this, [this] {
        if (std::exchange(m_packFile, m_document.path()) != m_document.path())
            remember();
    });
}

void Testers::addFiles(const QStringList& paths)
{
    for (const QString& path : paths)
        m_waiting << QFileInfo(path).absoluteFilePath();
    m_reader.start([this, waiting = m_waiting](const Worker::Link& link) {
        for (const QString& path : waiting)
            link.post(
                [this, path, read = loadTesterGames(path.toStdString())] { take(path, read); });
    });
    emit changed();
}

void Testers::take(const QString& path, const Result<std::vector<TesterGame>>& read)
{
    m_waiting.removeOne(path);
    if (read) {
        std::vector<TesterGame> games = *m_games;
        std::erase_if(games, [file = path.toStdString()](const TesterGame& game) {
            return game.file == file;
        });
        games.insert(games.end(), read->begin(), read->end());
        m_games = std::make_shared<const std::vector<TesterGame>>(std::move(games));
        m_files << path;
        m_files.removeDuplicates();
    } else {
        emit refused(read.error());
    }
    remember();
    renew();
    emit changed();
}

void Testers::addOwn(TesterGame game)
{
    game.tester = tr("You").toStdString();
    std::vector<TesterGame> games = *m_games;
    games.push_back(std::move(game));
    m_games = std::make_shared<const std::vector<TesterGame>>(std::move(games));
    renew();
}

void Testers::clear()
{
    m_reader.stop();
    m_judge.stop();
    m_files.clear();
    m_waiting.clear();
    m_reported = m_games = std::make_shared<const std::vector<TesterGame>>();
    m_report = {};
    m_stale = false;
    remember();
    emit changed();
}

void Testers::setWanted(bool wanted)
{
    if (std::exchange(m_wanted, wanted) != wanted)
        resume();
}

void Testers::renew()
{
    m_stale = !m_games->empty();
    resume();
}

void Testers::resume()
{
    m_judge.stop();
    if (!m_wanted || !m_stale)
        return;
    m_judge.start([this, pack = m_document.pack(), games = m_games](const Worker::Link& link) {
        if (auto report = reportOn(pack, *games, Difficulty::Normal, {.stop = link.stop})) {
            link.post([this, games, found = std::move(*report)] {
                m_reported = games;
                m_report = found;
                m_stale = false;
                emit changed();
            });
        }
    });
}

void Testers::remember() const
{
    if (m_packFile.isEmpty())
        return;
    if (const QStringList all = m_files + m_waiting; all.isEmpty())
        QSettings().remove(keyOfFiles(m_packFile));
    else
        QSettings().setValue(keyOfFiles(m_packFile), all);
}

} // namespace carom
