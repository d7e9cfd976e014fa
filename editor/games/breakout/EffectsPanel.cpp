#include "editor/games/breakout/EffectsPanel.h"

#include "editor/common/Texts.h"
#include "editor/games/breakout/BreakoutUi.h"

#include <QLocale>

#include <cmath>

namespace carom {
namespace {

constexpr size_t mostEffectsShown = 8;
constexpr int ticksPerRefresh = ticksPerSecond / 4;
constexpr QPoint underTheScore(0, 52);

} // namespace

OverlayPanel effectsPanel(const Breakout& game)
{
    // A panel is painted anew whenever it differs, so all of its clocks move on the same few ticks.
    const double untilRefresh =
        double(ticksPerRefresh - game.tick() % ticksPerRefresh) * tickSeconds;
    OverlayPanel panel{.place = Qt::AlignTop | Qt::AlignLeft, .inset = underTheScore};
    for (const auto& effect : game.activeEffects()) {
        if (panel.items.size() == mostEffectsShown) {
            panel.footer = BreakoutUi::tr("and %Ln more", nullptr,
                                          int(game.activeEffects().size() - mostEffectsShown));
            break;
        }
        const PowerUp& powerUp = game.powerUp(effect.powerUp);
        OverlayRow item{OverlayRow::Kind::Meter, nameOf(powerUp), "∞", 1,
                        0xff000000 | powerUp.color.rgb};
        if (std::isfinite(effect.secondsLeft)) {
            const double left = std::max(effect.secondsLeft - untilRefresh, 0.0);
            const double seconds = std::max(std::ceil(left - tickSeconds / 2), 1.0);
            item.value = BreakoutUi::tr("%1 s").arg(QLocale().toString(seconds, 'f', 0));
            item.share = seconds / std::max(powerUp.seconds, seconds);
        }
        panel.items.push_back(item);
    }
    return panel;
}

} // namespace carom
