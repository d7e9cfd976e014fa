#include "editor/play/PlaySession.h"
#include "core/formats/carom/PackText.h"
#include "core/game/breakout/Breakout.h"
#include "core/scene/EventSounds.h"
#include "tests/support/TestRegistry.h"

#include <set>

using namespace carom;

namespace {

Breakout gameOf(std::string_view level)
{
    const Pack pack =
        parseCarom(R"({"format": "carom", "version": 1, "levels": [)" + std::string(level) + "]}")
            .value()
            .pack;
    return {pack, pack.levels[0], 7};
}

/// Sweeps the paddle to and fro by the tick's number, and notes the state at tick 1,200.
struct Sweeper : Player {
    Input decide(const Game& game) override
    {
        if (game.tick() == 1200)
            hash = game.hash();
        return {double(std::abs(game.tick() % 200 - 100)) * 0.28, true};
    }

    std::optional<uint64_t> hash;
};

} // namespace

class PlaySessionTest : public QObject {
    Q_OBJECT

private slots:
    void theFrameRateDoesNotChangeTheGame()
    {
        const Breakout start = gameOf(R"({"layout": ["xxxxxxxxxxxxxx", "xxxxxxxxxxxxxx"],
            "rules": {"lives": 0}, "gravity": {"y": -1}})");
        Breakout unwatched = start;
        Sweeper reference;
        while (!reference.hash)
            unwatched.step(reference.decide(unwatched));

        for (const int rate : {30, 60, 144, 240}) {
            PlaySession session(start);
            Sweeper sweeper;
            for (int frame = 0; frame < 11 * rate; ++frame)
                session.advance(1.0 / rate, sweeper);
            QCOMPARE(sweeper.hash, reference.hash);
            QVERIFY(std::abs(session.game().time() - 11) < 0.01);
        }
    }

    void aLongFrameCatchesUpAQuarterSecond()
    {
        PlaySession session(gameOf(R"({"layout": ["x"]})"));
        const auto idle = makePlayer("idle", GameMode::Breakout, 0);
        session.advance(5, *idle);
        QCOMPARE(session.game().tick(), 30);
        QCOMPARE(session.game().lives(), 3);
        session.advance(0, *idle);
        QCOMPARE(session.game().tick(), 30);
    }

    void theBallIsDrawnBetweenTicks()
    {
        Breakout game = gameOf(R"({"layout": ["x"]})");
        game.placeBall({{10, 10}, {12, 0}});
        PlaySession session(game);
        session.advance(1.5 / 120, *makePlayer("idle", GameMode::Breakout, 0));
        Scene scene;
        session.draw(scene, true);
        const auto ball = std::ranges::find(scene.actors, Shape::Ball, &Piece::shape);
        QCOMPARE(ball->box.centre().x, 10.05);
    }

    void eventsHaveTheirSounds()
    {
        const auto heard = [](const char* player, std::string_view level) {
            PlaySession session(gameOf(level));
            const auto playing = makePlayer(player, GameMode::Breakout, 1);
            std::set<Sound> sounds;
            for (int frame = 0; frame < 60 * 600; ++frame) {
                for (const Cue cue : cuesFor(session.advance(1.0 / 60, *playing), session.game(),
                                             session.presenter()))
                    sounds.insert(cue.sound);
            }
            return sounds;
        };
        QVERIFY(
            heard("perfect", R"({"layout": ["xxxxxxxxxxxxxx"]})") ==
            std::set({Sound::Launch, Sound::Paddle, Sound::Wall, Sound::BrickBreak, Sound::Win}));
        QVERIFY(heard("idle", R"({"layout": ["."], "paddle": {"enabled": false}})") ==
                std::set({Sound::Launch, Sound::Wall, Sound::Miss, Sound::GameOver}));
    }
};

CAROM_TEST(PlaySessionTest)
#include "PlaySessionTest.moc"
