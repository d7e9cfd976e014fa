#include "editor/play/Hud.h"

#include <QLocale>

namespace carom {
namespace {

constexpr int mostLivesAsDots = 5;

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
    if (game.outcome() != Outcome::Running) {
        const bool won = game.outcome() == Outcome::Won;
        cards.push_back({.title = won ? tr("Level cleared") : tr("Game over"),
                         .text = tr("Score %1 in %2 s\nSpace plays again, Esc returns to editing")
                                     .arg(score, QLocale().toString(game.time(), 'f', 1)),
                         .titleColor = won ? 0xff6ee7a8 : 0xffff7a85});
        return cards;
    }

    QStringList notes;
    if (paused)
        notes << tr("Paused. Space goes on.");
    else if (autoplay)
        notes << tr("Autoplay");
    else if (game.balls().front().held)
        cards.push_back({.text = tr("Space or a click launches the ball")});
    if (needsRestart)
        notes << tr("Restart to play the changed level.");
    if (!notes.isEmpty())
        cards.push_back({.place = Qt::AlignBottom | Qt::AlignHCenter, .text = notes.join('\n')});
    return cards;
}

} // namespace carom
