#include "editor/play/Hud.h"

#include <QLocale>

namespace carom {
namespace {

constexpr int mostLivesAsDots = 5;

QString livesText(const Game& game)
{
    const int whole = game.settings().rules.lives;
    if (whole == 0)
        return "∞";
    if (std::max(whole, game.lives()) > mostLivesAsDots)
        return QLocale().toString(game.lives());
    return QString(game.lives(), u'●').leftJustified(whole, u'○');
}

} // namespace

std::vector<Card> Hud::cards(const Game& game, const Presenter& presenter) const
{
    const QString score = QLocale().toString(qlonglong(game.score()));
    std::vector<Card> cards{{Qt::AlignTop | Qt::AlignLeft, tr("SCORE"), score},
                            {Qt::AlignTop | Qt::AlignRight, tr("LIVES"), livesText(game)}};
    const bool running = game.outcome() == Outcome::Running;
    if (running)
        presenter.addCards(cards, game);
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
    if (comparing)
        notes << tr("Dashed: the way as it was. Solid: with the new settings.");
    if (paused)
        notes << (replaying ? tr("Replay paused. Space goes on.") : tr("Paused. Space goes on."));
    else if (replaying)
        notes << tr("Replay");
    else if (autoplay)
        notes << tr("Autoplay");
    else if (const auto prompt = presenter.prompt(game))
        cards.push_back(*prompt);
    if (needsRestart)
        notes << tr("Restart to play the changed level.");
    if (!notes.isEmpty())
        cards.push_back({.place = Qt::AlignBottom | Qt::AlignHCenter, .text = notes.join('\n')});
    return cards;
}

} // namespace carom
