#include "editor/play/Hud.h"
#include "core/scene/Status.h"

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

std::vector<OverlayPanel> Hud::panels(const Game& game, const GameUi& ui) const
{
    const QString score = QLocale().toString(qlonglong(game.score()));
    std::vector<OverlayPanel> panels{{Qt::AlignTop | Qt::AlignLeft, tr("SCORE"), score},
                                     {Qt::AlignTop | Qt::AlignRight, tr("LIVES"), livesText(game)}};
    const bool running = game.outcome() == Outcome::Running;
    if (running) {
        ui.addPanels(panels, game);
        const std::string_view said = game.triggers().saying(game.tick());
        OverlayPanel told{.place = Qt::AlignTop | Qt::AlignHCenter,
                          .text = QString::fromUtf8(said.data(), qsizetype(said.size()))};
        if (const auto left = secondsLeft(game)) {
            told.caption = tr("TIME");
            told.title = QLocale().toString(std::ceil(*left), 'f', 0);
        }
        if (!told.text.isEmpty() || !told.title.isEmpty())
            panels.push_back(told);
    }
    if (!testing && (paused || !running))
        return panels;
    if (!running) {
        const bool won = game.outcome() == Outcome::Won;
        panels.push_back({.title = won ? tr("Level cleared") : tr("Game over"),
                          .text = tr("Score %1 in %2 s\nSpace plays again, Esc returns to editing")
                                      .arg(score, QLocale().toString(game.time(), 'f', 1)),
                          .titleColor = won ? wonColor : lostColor});
        return panels;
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
    else if (const auto prompt = ui.prompt(game))
        panels.push_back(*prompt);
    if (needsRestart)
        notes << tr("Restart to play the changed level.");
    if (!notes.isEmpty())
        panels.push_back({.place = Qt::AlignBottom | Qt::AlignHCenter, .text = notes.join('\n')});
    return panels;
}

} // namespace carom
