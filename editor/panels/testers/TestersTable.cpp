#include "editor/panels/testers/TestersTable.h"

#include "core/report/LabPlots.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/panels/playtest/Lab.h"
#include "editor/panels/testers/Testers.h"

#include <QFileInfo>
#include <QHeaderView>

namespace carom {
namespace {

constexpr int levelRole = Qt::UserRole;
constexpr int gameRole = Qt::UserRole + 1;

QString starsText(std::optional<double> stars)
{
    return stars > 0 ? QLocale().toString(*stars, 'g', 2) : QString();
}

} // namespace

TestersTable::TestersTable(const Testers& testers, const Lab& lab) : m_testers(testers), m_lab(lab)
{
    setObjectName("testers.table");
    setAccessibleName(tr("Testers' games"));
    setUniformRowHeights(true);
    setHeaderLabels({tr("Level"), tr("Testers"), tr("Games"), tr("Won"), tr("Estimate"), tr("Time"),
                     tr("Hard"), tr("Fun"), tr("Gave up")});
    headerItem()->setToolTip(Won, tr("With the 95% interval"));
    headerItem()->setToolTip(Estimate,
                             tr("The win rate of the player that is chosen in the Playtest panel"));
    headerItem()->setToolTip(Time, tr("The median of the games that were won"));
    for (const Column rating : {Hardness, Fun})
        headerItem()->setToolTip(rating, tr("The mean rating, from 1 to 5"));

    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (const QVariant level = item->data(0, levelRole); level.isValid())
            emit levelChosen(level.toInt());
    });
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const QVariant game = item->data(0, gameRole); game.isValid())
            emit gameChosen(game.toInt());
    });
}

void TestersTable::refresh()
{
    QSet<QString> open;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->isExpanded())
            open << topLevelItem(row)->data(0, levelRole).toString();
    }
    clear();
    const TesterReport& report = m_testers.report();
    std::map<int, QTreeWidgetItem*> rows;
    for (int level = 0;
         level < std::min(std::ssize(report.levels), std::ssize(m_lab.document().pack().levels));
         ++level) {
        if (report.levels[level].testers > 0)
            rows[level] = addLevel(level);
    }
    if (report.rejected() > 0) {
        rows[-1] =
            new QTreeWidgetItem(this, {tr("Set apart: %Ln game(s)", nullptr, report.rejected())});
        rows[-1]->setFirstColumnSpanned(true);
    }
    for (int index = 0; index < std::ssize(report.verdicts); ++index) {
        const auto& verdict = report.verdicts[index];
        if (const auto row = rows.find(verdict.objection ? -1 : verdict.level); row != rows.end())
            addGame(row->second, index);
    }
    for (const auto& [level, row] : rows)
        row->setExpanded(open.contains(row->data(0, levelRole).toString()));
    refreshEstimates();
}

void TestersTable::refreshEstimates()
{
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const QVariant level = topLevelItem(row)->data(0, levelRole);
        if (const Summary summary = m_lab.levelRates().of(level.toInt()); level.isValid())
            topLevelItem(row)->setText(
                Estimate, summary.games > 0 ? LabPlots::percentText(summary.winRate()) : "…");
    }
    for (int column = Title; column < GaveUp; ++column)
        setColumnWidth(column,
                       std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) +
                           2 * fontMetrics().averageCharWidth());
}

QTreeWidgetItem* TestersTable::addLevel(int level)
{
    const TesterReport::OfLevel& found = m_testers.report().levels[level];
    const Summary summary = found.results.summary();
    QStringList gaveUp;
    if (found.gaveUpAfter)
        gaveUp << tr("%Ln game(s), after %1 with %2 left", nullptr, summary.timedOut)
                      .arg(LabPlots::secondsText(found.gaveUpAfter),
                           LabPlots::percentText(*found.gaveUpWith));
    if (found.stoppedHere > 0)
        gaveUp << tr("%Ln tester(s) got no further", nullptr, found.stoppedHere);
    auto* row =
        new QTreeWidgetItem(this, {levelTitle(m_lab.document().pack(), level).simplified().left(40),
                                   QLocale().toString(found.testers),
                                   QLocale().toString(summary.games),
                                   tr("%1 (%2 to %3)")
                                       .arg(LabPlots::percentText(summary.winRate()),
                                            LabPlots::percentText(summary.interval().low),
                                            LabPlots::percentText(summary.interval().high)),
                                   {},
                                   LabPlots::secondsText(summary.medianSeconds),
                                   starsText(found.hardness),
                                   starsText(found.fun),
                                   gaveUp.join("; ")});
    row->setData(0, levelRole, level);
    return row;
}

void TestersTable::addGame(QTreeWidgetItem* parent, int index)
{
    const TesterGame& game = (*m_testers.games())[index];
    const TesterReport::Verdict& verdict = m_testers.report().verdicts[index];
    const QString tester = QString::fromStdString(game.tester).simplified().left(30);
    auto* row = new QTreeWidgetItem(parent, {tester});
    row->setData(0, gameRole, index);
    const QString place =
        game.file.empty() ? QString()
                          : tr("Game %1 of %2.")
                                    .arg(game.place)
                                    .arg(QFileInfo(QString::fromStdString(game.file)).fileName()) +
                                ' ';
    row->setToolTip(0, asRichText(place + tr("A double click opens it in the timeline.")));
    if (verdict.objection) {
        row->setText(
            Title,
            tr("%1, in “%2”: %3")
                .arg(tester,
                     QString::fromStdString(game.level->levels.front().name).simplified().left(40),
                     translated(verdict.objection->message)));
        row->setFirstColumnSpanned(true);
        return;
    }
    const Outcome outcome = verdict.record.outcome;
    row->setText(Won, outcome == Outcome::Won    ? tr("won")
                      : outcome == Outcome::Lost ? tr("lost")
                                                 : QString());
    row->setText(Time, LabPlots::secondsText(verdict.record.seconds));
    row->setText(Hardness, starsText(game.hardness));
    row->setText(Fun, starsText(game.fun));
    if (outcome == Outcome::Running)
        row->setText(GaveUp, tr("with %1 left").arg(LabPlots::percentText(verdict.shareLeft)));
}

} // namespace carom
