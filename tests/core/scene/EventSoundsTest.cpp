#include "core/scene/EventSounds.h"
#include "core/edits/PackEdits.h"
#include "core/game/breakout/Breakout.h"
#include "tests/support/TestRegistry.h"

#include <set>

using namespace carom;

namespace {

/// Its first power-up widens the paddle, and its second narrows it.
Breakout newGame()
{
    Pack pack = newPack();
    pack.powerUps = {{.key = U'w', .effect = Effect::PaddleWidth, .amount = 2},
                     {.key = U'n', .effect = Effect::PaddleWidth, .amount = 0.5}};
    return {pack, pack.levels[0], 1};
}

std::vector<Sound> soundsOf(const std::vector<Event>& events)
{
    std::vector<Sound> sounds;
    for (const Cue& cue : cuesFor(events, newGame(), *makePresenter(GameMode::Breakout)))
        sounds.push_back(cue.sound);
    return sounds;
}

} // namespace

class EventSoundsTest : public QObject {
    Q_OBJECT

private slots:
    void everyEventHasASoundOfItsOwn()
    {
        std::set<Sound> heard;
        for (int type = 0; type <= int(EventType::LifeLost); ++type) {
            const std::vector<Sound> sounds = soundsOf({{.type = EventType(type), .powerUp = 1}});
            QCOMPARE(sounds.size(), 1);
            QVERIFY(heard.insert(sounds[0]).second || EventType(type) == EventType::Nudge);
        }
    }

    void goodAndBadCatchesDiffer()
    {
        QCOMPARE(soundsOf({{.type = EventType::Catch, .powerUp = 1},
                           {.type = EventType::Catch, .powerUp = 2}}),
                 std::vector({Sound::GoodCatch, Sound::BadCatch}));
    }

    void theLastBallIsHeardAsALife()
    {
        QCOMPARE(soundsOf({{.type = EventType::Lost}, {.type = EventType::LifeLost}}),
                 std::vector{Sound::Miss});
    }
};

CAROM_TEST(EventSoundsTest)
#include "EventSoundsTest.moc"
