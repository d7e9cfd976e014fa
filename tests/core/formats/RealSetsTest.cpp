#include "tests/core/support/RealSets.h"
#include "core/formats/qt/Formats.h"
#include "tests/core/support/Exchange.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>

#include <atomic>
#include <thread>

using namespace carom;
using namespace carom::test;

namespace {

/// The cells of an LBreakout file, by position alone as the game reads them.
QByteArrayList lbreakoutCells(const QByteArray& file)
{
    const QByteArrayList lines = file.split('\n');
    QByteArrayList rows;
    for (int level = file.startsWith("Version:") ? 1 : 0; level + 41 <= lines.size(); level += 41) {
        if (!lines[level].startsWith("Level:") || !lines[level + 3].startsWith("Bricks:") ||
            !lines[level + 22].startsWith("Bonus:"))
            break;
        for (const QByteArray& row : lines.mid(level + 4, 18) + lines.mid(level + 23, 18))
            rows << row.left(14);
    }
    return rows;
}

/// How often each brick and gift of a KBreakout file is where, by patterns and not by XML.
QMap<QString, int> kbreakoutCells(const QString& file)
{
    const QRegularExpression entry("<(Level|Line|Gift)(?: [A-Za-z]+ ?=\"([^\"]*)\")?>([^<]*)");
    QMap<QString, int> cells;
    int level = 0;
    int row = 0;
    for (const QRegularExpressionMatch& match : entry.globalMatch(file)) {
        const QString value = match.captured(2);
        const QString text = match.captured(3);
        if (match.captured(1) == "Level") {
            cells[QString("%1 %2").arg(++level).arg(value)] = row = 0;
        } else if (match.captured(1) == "Gift") {
            cells[QString("%1 %2").arg(level).arg(value)] += text.toInt();
        } else {
            row = value.isEmpty() ? row + 1 : value.toInt();
            for (int column = 0; column < text.size(); ++column) {
                if (text[column] != '-')
                    ++cells
                        [QString("%1 %2,%3 %4").arg(level).arg(column).arg(row).arg(text[column])];
            }
        }
    }
    return cells;
}

/// Like `deepestOverlap`, for walls and bricks alone, and quick: it looks only at the nearest
/// cells.
bool isClear(const Game& game, Vec2 centre)
{
    const auto& [field, grid] = std::tie(game.settings().field, game.settings().grid);
    const double reach = game.settings().ball.radius - 1e-6;
    const bool betweenWalls =
        centre.x >= reach && centre.x <= field.width - reach && centre.y <= field.height - reach;
    if (!betweenWalls)
        return false;
    const double across = grid.brickWidth + grid.padding;
    const double down = grid.brickHeight + grid.padding;
    const double x = centre.x - grid.offsetLeft;
    const double y = field.height - grid.offsetTop - centre.y;
    const Lattice& lattice = game.bricks().lattice();
    const auto tiles = game.bricks().tiles();
    const int lastRow = std::min(int((y + reach) / down), lattice.rows() - 1);
    const int lastColumn = std::min(int((x + reach) / across), lattice.columns() - 1);
    for (int row = std::max(int((y - reach) / down), 0); row <= lastRow; ++row) {
        for (int column = std::max(int((x - reach) / across), 0); column <= lastColumn; ++column) {
            if (tiles[row * lattice.columns() + column] != noTile &&
                std::hypot(x - std::clamp(x, column * across, column * across + grid.brickWidth),
                           y - std::clamp(y, row * down, row * down + grid.brickHeight)) < reach)
                return false;
        }
    }
    return true;
}

struct Run {
    const Pack* pack;
    int level;
    int64_t ticks = 0;
    bool clear = true;
    int64_t events = 0;

    /// A level that is won early starts again, so that each runs the whole time.
    void play(uint64_t seed)
    {
        while (clear && ticks < int64_t{30} * ticksPerSecond) {
            Breakout game(*pack, pack->levels[level], seed++);
            game.makeLivesUnlimited();
            do {
                const double offCentre = 0.5 * std::sin(game.time());
                game.step({.target = ballOf(game).position.x + offCentre, .launch = true});
                events += std::ssize(game.events());
                for (const Ball& ball : game.balls())
                    clear = clear && isClear(game, ball.position);
            } while (++ticks < int64_t{30} * ticksPerSecond && clear &&
                     game.outcome() == Outcome::Running);
        }
    }
};

} // namespace

class RealSetsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY2(m_paths.size() == 137 && QFile::exists(kbreakoutSet()),
                 "the games' level files are missing; ./dev test fetches them");
        for (const QString& path : m_paths)
            m_sets.push_back(openPack(path.toStdString()).value());
        m_kbreakout = openPack(kbreakoutSet().toStdString()).value();
    }

    void lbreakoutHasTheGamesTotals()
    {
        int64_t levels = 0;
        int64_t bricks = 0;
        int64_t toClear = 0;
        int64_t bonuses = 0;
        for (const OpenedPack& set : m_sets) {
            QCOMPARE(set.format, findFormat("lbreakout"));
            // Three sets have something in a 15th column, which the game never shows.
            const bool wide = QStringList{"Bombs", "HereWeGo", "Holidays"}.contains(
                QString::fromStdString(set.pack.title));
            QCOMPARE(!set.warnings.empty(), wide);
            QVERIFY(!codesOf(set.warnings).contains("damaged"));
            for (const Level& level : set.pack.levels) {
                ++levels;
                bricks += countBricks(set.pack, level).all;
                toClear += countBricks(set.pack, level).breakable;
                bonuses += level.dropCount();
            }
        }
        QCOMPARE(levels, 3436);
        QCOMPARE(bricks, 457452);
        QCOMPARE(toClear, 369626);
        QCOMPARE(bonuses, 208058);
    }

    void lbreakoutKeepsEveryCellThroughOurFile()
    {
        int64_t rows = 0;
        int longNames = 0;
        for (int index = 0; index < m_paths.size(); ++index) {
            const OpenedPack& set = m_sets[index];
            const Export done = set.format->write(throughCarom(set.pack), {"/Set"}).value();
            const QByteArray original = contentsOf(m_paths[index]);
            const QByteArray written = QByteArray::fromStdString(done.files.at(0).bytes);
            QCOMPARE(lbreakoutCells(written), lbreakoutCells(original));
            rows += lbreakoutCells(written).size();
            if (original.startsWith("Version:"))
                QCOMPARE(written.split('\n')[0].mid(8).toDouble(),
                         original.split('\n')[0].mid(8).toDouble());
            for (const Problem& lost : done.losses) {
                QVERIFY2(lost.code == "export-name" || lost.code == "export-levels",
                         lost.english().c_str());
                longNames += lost.code == "export-name" ? 1 : 0;
            }
        }
        QCOMPARE(rows, 3436 * 36);
        QCOMPARE(longNames, 11 + 1); // Those of 31 bytes, and one with a control character.
    }

    void kbreakoutHasTheGamesTotalsAndKeepsEveryCell()
    {
        const Pack& pack = m_kbreakout.pack;
        int64_t bricks = 0;
        int64_t gifts = 0;
        for (const Level& level : pack.levels) {
            bricks += countBricks(pack, level).all;
            gifts += level.dropCount();
            QVERIFY(gameLimits(pack, level).empty());
        }
        QCOMPARE(pack.levels.size(), 22);
        QCOMPARE(bricks, 3607);
        QCOMPARE(gifts, 437);
        QCOMPARE(codesOf(m_kbreakout.warnings), "not-simulated not-simulated not-simulated");

        const Export done = m_kbreakout.format->write(throughCarom(pack), {"/a.levelset"}).value();
        QCOMPARE(codesOf(done.losses), "");
        const auto original = kbreakoutCells(contentsOf(kbreakoutSet()));
        QCOMPARE(std::accumulate(original.begin(), original.end(), 0), 3607 + 437);
        QCOMPARE(kbreakoutCells(QString::fromStdString(done.files.at(0).bytes)), original);
    }

    void everyLevelRunsWithTheBallClearOfBricksAndWalls()
    {
        std::vector<Run> runs;
        const auto add = [&](const Pack& pack) {
            for (int level = 0; level < std::ssize(pack.levels); ++level)
                runs.push_back({&pack, level});
        };
        for (const OpenedPack& set : m_sets)
            add(set.pack);
        add(m_kbreakout.pack);
        QCOMPARE(runs.size(), 3458);

        std::atomic<size_t> next = 0;
        std::vector<std::jthread> threads(std::max(std::thread::hardware_concurrency(), 1U));
        for (std::jthread& thread : threads) {
            thread = std::jthread([&] {
                for (size_t index = next++; index < runs.size(); index = next++)
                    runs[index].play(index);
            });
        }
        threads.clear();
        QStringList faults;
        for (const Run& run : runs) {
            if (!run.clear || run.events < 10)
                faults << QString("%1, level %2, tick %3: %4")
                              .arg(run.pack->title.c_str())
                              .arg(run.level + 1)
                              .arg(run.ticks)
                              .arg(run.clear ? "nothing happens" : "the ball is inside something");
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

private:
    QStringList m_paths = lbreakoutSets();
    std::vector<OpenedPack> m_sets;
    OpenedPack m_kbreakout;
};

CAROM_TEST(RealSetsTest)
#include "RealSetsTest.moc"
