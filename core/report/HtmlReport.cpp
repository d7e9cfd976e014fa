#include "core/report/HtmlReport.h"

#include "core/game/GameList.h"
#include "core/lab/Insights.h"
#include "core/level/GameProfile.h"
#include "core/report/LabPlots.h"
#include "core/scene/GroupPieces.h"
#include "core/scene/qt/LevelPictures.h"

#include <QPainter>

namespace carom {
namespace {

constexpr auto style =
    "body{font:15px/1.45 sans-serif;background:#10141f;color:#dfe4f2;max-width:1120px;margin:2em auto;padding:0 1em}"
    "table{border-collapse:collapse}td,th{padding:.25em .9em;text-align:right;border-bottom:1px solid #2a3350}"
    "td:nth-child(2),th:nth-child(2){text-align:left}a{color:#8fc4ff}h2{margin-top:2em}"
    "figure{display:inline-block;margin:0 14px 14px 0;vertical-align:top}img{display:block;max-width:100%}"
    ".scale{height:8px;margin-top:4px}.ends{display:flex;justify-content:space-between;gap:1em;font-size:12px}";

QString escaped(const std::string& text)
{
    return QString::fromStdString(text).toHtmlEscaped();
}

QString imageTag(const QImage& image, const QString& text)
{
    return QString(R"(<img alt="%1" src="data:image/png;base64,%2">)")
        .arg(text.toHtmlEscaped(), QByteArray::fromStdString(pngBytes(image)).toBase64());
}

QString figureOf(const Plot& plot, int width = 540)
{
    QImage image(width, 220, QImage::Format_RGB32);
    image.fill(QColor(0x161c2e));
    QFont font;
    font.setPixelSize(13);
    QPainter painter(&image);
    PlotFrame(plot, QRectF(image.rect()).adjusted(10, 8, -10, -8), font)
        .paint(painter, QColor(0xdfe4f2));
    return "<figure>" + imageTag(image, plot.yLabel) + "</figure>";
}

QString figureOf(const Trial& trial, const HeatMap& map, HeatKind kind, bool floors)
{
    std::vector<Tint> tints;
    for (int index = 0; index < std::ssize(map.values); ++index) {
        if (map.values[index])
            tints.push_back(
                {map.boxOf(index), heatColor(map.shareOf(*map.values[index])).rgb() & 0xe0ffffffU});
    }
    const auto start = map.ofGroups.empty() ? nullptr : makeGame(trial.pack, trial.level(), 0);
    for (const auto& [index, value] : map.ofGroups) {
        const auto [box, angle] = pieceBoxOf(*start, index, 0);
        tints.push_back({box, heatColor(map.shareOf(value)).rgb(), angle});
    }
    QStringList stops;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        stops << heatColor(share).name();
    const QString name = LabPlots::heatName(kind, floors);
    return QString("<figure><figcaption>%1</figcaption>%2"
                   "<div class='scale' style='background:linear-gradient(90deg,%3)'></div>"
                   "<div class='ends'><span>%4</span><span>%5</span></div></figure>")
        .arg(name, imageTag(levelImage(trial.pack, trial.level(), floors ? 420 : 262, tints), name),
             stops.join(','), LabPlots::heatText(kind, map.range.low),
             LabPlots::heatText(kind, map.range.high));
}

} // namespace

void HtmlReport::add(int level, const Trial& trial, const Results& results)
{
    const Summary summary = m_summaries[level] = results.summary();
    const bool floors = profileOf(modeOf(trial.pack, trial.level())).countsFloors;
    const QString number = QString::number(level + 1);
    const QString name = escaped(m_pack.levels[level].name);
    m_method =
        QString(
            "%1 games of each level by the <b>%2</b> player, from seed %3, each given up after %4 s.")
            .arg(QString::number(trial.games), escaped(trial.player.name),
                 QString::number(trial.seed), QString::number(trial.seconds))
            .toStdString();
    m_rows +=
        QString(R"(<tr><td><a href="#level%1">%1</a><td>%2<td>%3<td>%4–%5<td>%6<td>%7<td>%8)")
            .arg(number, name, LabPlots::percentText(summary.winRate()),
                 LabPlots::percentText(summary.interval().low),
                 LabPlots::percentText(summary.interval().high), QString::number(summary.timedOut),
                 LabPlots::secondsText(summary.medianSeconds),
                 LabPlots::secondsText(summary.medianLastThree))
            .toStdString() +
        '\n';
    QString section =
        QString(R"(<h2 id="level%1">%1 %2</h2><ul><li>%3<li>%4)")
            .arg(number, name, LabPlots::rateText(summary), LabPlots::livesText(summary));
    for (const Insight& insight : insightsOf(trial, results))
        section += "<li>" + escaped(insight.message.english());
    section += "</ul><div>";
    for (const HeatKind kind :
         {HeatKind::Travel, HeatKind::FallTime, HeatKind::LeftLast, HeatKind::LivesLost})
        section += figureOf(trial, results.traces->heatMap(kind), kind, floors);
    section += "</div>" + figureOf(LabPlots::timeToClear(results)) +
               figureOf(LabPlots::leftOverTime(results, nullptr, floors));
    m_sections += section.toStdString() + '\n';
}

void HtmlReport::add(const RunSummary& runs)
{
    m_runs = figureOf(LabPlots::runs(runs), 900).toStdString();
}

std::string HtmlReport::page() const
{
    const std::string title =
        "Playtest" + (m_pack.title.empty() ? "" : ": " + escaped(m_pack.title).toStdString());
    const bool several = std::ranges::count_if(
                             m_summaries, [](const Summary& level) { return level.games > 0; }) > 1;
    return "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\"><title>" + title +
           "</title><style>" + style + "</style>\n<h1>" + title + "</h1><p>" + m_method + "<p>" +
           LabPlots::caveat().toStdString() + "</p>\n" +
           (several ? figureOf(LabPlots::difficultyCurve(m_summaries), 900).toStdString() : "") +
           m_runs +
           "<table><tr><th>Level<th>Name<th>Win rate<th>95% interval<th>Timed out<th>Time to clear<th>Last three\n" +
           m_rows + "</table>\n" + m_sections + "</html>\n";
}

} // namespace carom
