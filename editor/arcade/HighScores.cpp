#include "editor/arcade/HighScores.h"

#include "core/base/Text.h"

#include <QCryptographicHash>
#include <QSettings>

namespace carom {
namespace {

QString identityOf(const Pack& pack)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&hash](const std::string& text) {
        hash.addData({text.c_str(), std::ssize(text) + 1});
    };
    add(pack.title);
    for (const Level& level : pack.levels) {
        add(level.name);
        add(std::to_string(level.layout.columns()));
        std::string cells;
        for (const Tile tile : level.layout.tiles())
            appendUtf8(cells, tile == noTile ? U'.' : pack.kind(tile).key);
        add(cells);
    }
    return hash.result().left(12).toHex();
}

QString textOf(const HighScore& entry)
{
    return QString("%1 %2 %3 %4")
        .arg(entry.score)
        .arg(entry.firstLevel)
        .arg(entry.lastLevel)
        .arg(entry.date.toString(Qt::ISODate));
}

std::optional<HighScore> parse(const QString& text)
{
    const QStringList words = text.split(' ');
    const HighScore entry{words.value(0).toLongLong(), words.value(1).toInt(),
                          words.value(2).toInt(), QDate::fromString(words.value(3), Qt::ISODate)};
    if (entry.score < 1 || entry.firstLevel < 1 || entry.lastLevel < entry.firstLevel ||
        !entry.date.isValid())
        return std::nullopt;
    return entry;
}

} // namespace

HighScores::HighScores(const Pack& pack) : m_pack(identityOf(pack)) {}

std::vector<HighScore> HighScores::table(Difficulty difficulty) const
{
    std::vector<HighScore> entries;
    for (const QString& text : QSettings().value(keyOf(difficulty)).toStringList()) {
        if (const auto entry = parse(text))
            entries.push_back(*entry);
    }
    std::ranges::stable_sort(entries, std::greater(), &HighScore::score);
    entries.resize(std::min<size_t>(entries.size(), kept));
    return entries;
}

std::optional<int> HighScores::add(Difficulty difficulty, const HighScore& entry)
{
    // Another running game may have added to the table.
    QSettings settings;
    settings.sync();
    const std::vector<HighScore> entries = table(difficulty);
    const auto leads = [&](const HighScore& other) { return other.score >= entry.score; };
    const auto place = int(std::ranges::count_if(entries, leads));
    if (entry.score < 1 || place >= kept)
        return std::nullopt;
    QStringList texts;
    for (const HighScore& other : entries)
        texts << textOf(other);
    texts.insert(place, textOf(entry));
    settings.setValue(keyOf(difficulty), texts.mid(0, kept));
    return place;
}

std::optional<BestResult> HighScores::best(Difficulty difficulty, int level) const
{
    const QStringList words = QSettings().value(keyOf(difficulty, level)).toString().split(' ');
    const BestResult result{words.value(0).toLongLong(), words.value(1).toDouble()};
    return result.seconds > 0 ? std::optional(result) : std::nullopt;
}

void HighScores::addWin(Difficulty difficulty, int level, BestResult result)
{
    QSettings settings;
    settings.sync();
    if (const auto before = best(difficulty, level))
        result = {std::max(result.score, before->score), std::min(result.seconds, before->seconds)};
    settings.setValue(keyOf(difficulty, level),
                      QString("%1 %2").arg(result.score).arg(result.seconds));
}

QString HighScores::keyOf(Difficulty difficulty) const
{
    return "highScores/" + m_pack + (difficulty == Difficulty::Hard ? ".hard" : ".normal");
}

QString HighScores::keyOf(Difficulty difficulty, int level) const
{
    return "bestResults/" + keyOf(difficulty).section('/', 1) + '.' + QString::number(level + 1);
}

} // namespace carom
