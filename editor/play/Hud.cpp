#include "editor/play/Hud.h"

#include "editor/document/Texts.h"

#include <QLocale>

#include <cmath>

namespace carom {
namespace {

constexpr int mostLivesAsDots = 5;
constexpr size_t mostEffectsShown = 8;
constexpr int ticksPerRefresh = ticksPerSecond / 4;
constexpr QPoint underTheScore(0, 52);

QString livesText(const Breakout& game)
{
    const int whole = game.settings().rules.lives;
    if (whole == 0)
        return "∞";
    if (std::max(whole, game.lives()) > mostLivesAsDots)
        return QLocale().toString(game.lives());
    return QString(game.lives(), u'●').leftJustified(whole, u'○');
}

} // namespace

std::vector<Card> Hud::cards(const Breakout& game) const
{
    const QString score = QLocale().toString(qlonglong(game.score()));
    std::vector<Card> cards{{Qt::AlignTop | Qt::AlignLeft, tr("SCORE"), score},
                            {Qt::AlignTop | Qt::AlignRight, tr("LIVES"), livesText(game)}};
    const bool running = game.outcome() == Outcome::Running;
    if (running && !game.activeEffects().empty())
        cards.push_back(effectsCard(game));
    if (!testing && (paused || !running))
        return cards;
    if (!running) {
        const bool won = game.outcome() == Outcome::Won;
        cards.push_back({.title = won ? tr("Level cleared") : tr("Game over"),
                         .text = tr("Score %1 in %2 s\nSpace plays again, Esc returns to editing")
                                     .arg(score, QLocale().toString(game.time(), 'f', 1)),
                         .titleColor = won ? wonColor : lostColor});
        return cards;
    }

    QStringList notes;
    if (paused)
        notes << tr("Paused. Space goes on.");
    else if (autoplay)
        notes << tr("Autoplay");
    else if (std::ranges::all_of(game.balls(), &Ball::held) && game.activeEffects().empty())
        cards.push_back({.text = tr("Space or a click launches the ball")});
    if (needsRestart)
        notes << tr("Restart to play the changed level.");
    if (!notes.isEmpty())
        cards.push_back({.place = Qt::AlignBottom | Qt::AlignHCenter, .text = notes.join('\n')});
    return cards;
}

QString Hud::nameOf(const PowerUp& powerUp)
{
    return powerUp.name.empty() ? translated(effectInfo(powerUp.effect).name.label)
                                : QString::fromStdString(powerUp.name);
}

Card Hud::effectsCard(const Breakout& game)
{
    // A card is painted anew whenever it differs, so all of its clocks move on the same few ticks.
    const double untilRefresh =
        double(ticksPerRefresh - game.tick() % ticksPerRefresh) * tickSeconds;
    Card card{.place = Qt::AlignTop | Qt::AlignLeft, .inset = underTheScore};
    for (const auto& effect : game.activeEffects()) {
        if (card.items.size() == mostEffectsShown) {
            card.footer = tr("and %1 more").arg(game.activeEffects().size() - mostEffectsShown);
            break;
        }
        const PowerUp& powerUp = game.powerUp(effect.powerUp);
        CardItem item{CardItem::Kind::Meter, nameOf(powerUp), "∞", 1,
                      0xff000000 | powerUp.color.rgb};
        if (std::isfinite(effect.secondsLeft)) {
            const double left = std::max(effect.secondsLeft - untilRefresh, 0.0);
            const double seconds = std::max(std::ceil(left - tickSeconds / 2), 1.0);
            item.value = tr("%1 s").arg(QLocale().toString(seconds, 'f', 0));
            item.share = seconds / std::max(powerUp.seconds, seconds);
        }
        card.items.push_back(item);
    }
    return card;
}

} // namespace carom
