#include "editor/panels/playtest/WinRates.h"

#include "core/report/LabPlots.h"
#include "editor/panels/playtest/Lab.h"
#include "editor/widgets/WidgetStrokes.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace carom {
namespace {

/// Against the pinned variant if there is one.
std::optional<Change> changeOf(const Lab& lab, int player)
{
    const auto other = lab.gamesToCompare(player);
    if (!other)
        return std::nullopt;
    // Between the rates as they are shown.
    const auto& now = lab.current().results[player].games;
    const int points =
        qRound(Summary::of(now).winRate() * 100) - qRound(Summary::of(*other).winRate() * 100);
    return Change{points / 100.0, Change::between(*other, now).clear};
}

QString signedText(double by)
{
    const int points = qRound(by * 100);
    return (points > 0 ? "+" : points < 0 ? "−" : "±") + QString::number(std::abs(points));
}

void paintBar(QPainter& painter, const QRectF& track, const Summary& summary, const QColor& color,
              const QColor& ink)
{
    painter.fillRect(track, faded(ink, 0.1));
    if (summary.games == 0)
        return;
    painter.fillRect(
        QRectF(track.topLeft(), QSizeF(track.width() * summary.winRate(), track.height())), color);
    painter.fillRect(QRectF(track.left() + track.width() * summary.winRate(), track.top(),
                            track.width() * summary.timeOutRate(), track.height()),
                     QBrush(LabPlots::timeOutColor, Qt::Dense4Pattern));
    const double low = track.left() + track.width() * summary.interval().low;
    const double high = track.left() + track.width() * summary.interval().high;
    const double y = track.center().y();
    painter.setPen(QPen(ink, 1.2));
    painter.drawLines(QList<QLineF>{
        {low, y, high, y}, {low, y - 2.5, low, y + 2.5}, {high, y - 2.5, high, y + 2.5}});
}

} // namespace

WinRates::WinRates(Lab& lab, QWidget* parent) : QWidget(parent), m_lab(lab)
{
    setAccessibleName(tr("Win rates"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(&lab, &Lab::changed, this, [this] {
        setAccessibleDescription(textOf(m_lab.player()));
        updateGeometry();
        update();
    });
}

QSize WinRates::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 44,
            m_lab.playerCount() * (fontMetrics().height() + 6)};
}

bool WinRates::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), textOf(playerAt(help->pos())), this);
    return true;
}

void WinRates::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int player = 0; player < m_lab.playerCount(); ++player)
        paintRow(painter, player);
}

void WinRates::mousePressEvent(QMouseEvent* event)
{
    m_lab.setPlayer(playerAt(event->pos()));
}

void WinRates::keyPressEvent(QKeyEvent* event)
{
    if (const int way = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
        way != 0)
        m_lab.setPlayer(std::clamp(m_lab.player() + way, 0, m_lab.playerCount() - 1));
    else
        QWidget::keyPressEvent(event);
}

QRectF WinRates::rowOf(int player) const
{
    const double pitch = std::min(double(height()) / m_lab.playerCount(), 34.0);
    return {0, player * pitch, double(width()), pitch};
}

int WinRates::playerAt(QPoint pixel) const
{
    return std::clamp(int(pixel.y() / rowOf(0).height()), 0, m_lab.playerCount() - 1);
}

void WinRates::paintRow(QPainter& painter, int player) const
{
    const QColor ink = palette().color(QPalette::WindowText);
    if (player == m_lab.player()) {
        painter.setPen(hasFocus() ? QPen(palette().highlight(), 1) : QPen(Qt::NoPen));
        painter.setBrush(faded(palette().color(QPalette::Highlight), 0.25));
        painter.drawRoundedRect(rowOf(player).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    const QRectF row = rowOf(player).adjusted(6, 0, -6, 0);
    int names = 0;
    const auto nameOf = [this](int other) {
        return fontMetrics().elidedText(m_lab.nameOf(other), Qt::ElideRight, width() / 3);
    };
    for (int other = 0; other < m_lab.playerCount(); ++other)
        names = std::max(names, fontMetrics().horizontalAdvance(nameOf(other)) + 8);
    const int number = fontMetrics().horizontalAdvance(LabPlots::percentText(1)) + 6;
    const Summary summary = m_lab.current().results[player].summary();
    const auto& pinned = m_lab.pinned();

    painter.setPen(ink);
    painter.drawText(row, Qt::AlignVCenter, nameOf(player));
    painter.drawText(row.adjusted(0, 0, -number, 0), Qt::AlignVCenter | Qt::AlignRight,
                     summary.games > 0 ? LabPlots::percentText(summary.winRate()) : "–");
    if (const auto change = changeOf(m_lab, player)) {
        painter.setPen(faded(ink, change->clear ? 1 : 0.45));
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, signedText(change->by));
    }
    QRectF track(row.left() + names, row.center().y() - (pinned ? 8 : 5),
                 row.width() - names - number * (pinned ? 3 : 2), pinned ? 7.5 : 10);
    paintBar(painter, track, summary, LabPlots::mainColor, ink);
    const auto compared = m_lab.gamesToCompare(player);
    if (!pinned || !compared)
        return;
    const Summary other = Summary::of(*compared);
    paintBar(painter, track.translated(0, 8.5), other, LabPlots::otherColor, ink);
    painter.setPen(QColor(LabPlots::otherColor).darker(ink.lightness() < 128 ? 150 : 100));
    painter.drawText(row.adjusted(0, 0, -2 * number, 0), Qt::AlignVCenter | Qt::AlignRight,
                     LabPlots::percentText(other.winRate()));
}

QString WinRates::textOf(int player) const
{
    const Summary summary = m_lab.current().results[player].summary();
    QString text =
        tr("Of %Ln game(s), %1 won, %2 lost and %3 timed out.\nThe win rate lies between %4 and %5, with 95% confidence.",
           nullptr, summary.games)
            .arg(summary.won)
            .arg(summary.lost)
            .arg(summary.timedOut)
            .arg(LabPlots::percentText(summary.interval().low),
                 LabPlots::percentText(summary.interval().high));
    if (const auto change = changeOf(m_lab, player)) {
        text += '\n' + (m_lab.pinned() ? tr("Against the pinned variant: %1 points.")
                                       : tr("Since the last edit: %1 points."))
                           .arg(signedText(change->by));
        text += change->clear ? QString() : ' ' + tr("That may be chance.");
    }
    return text;
}

} // namespace carom
