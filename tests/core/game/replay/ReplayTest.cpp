#include "core/formats/carom/ReplayText.h"
#include "core/game/replay/Recording.h"
#include "core/players/Player.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

using namespace carom;
using namespace carom::test;

namespace {

void play(Recording& recording, int ticks, const char* name = "casual")
{
    const auto player = makePlayer(name, recording.game().settings().mode, 3);
    for (; ticks > 0; --ticks)
        recording.step(player->decide(recording.game()));
}

/// Ten seconds, with gravity from the third on and a power-up after the fifth.
Recording eventful(std::vector<uint64_t>* hashes = nullptr)
{
    const Layout layout(3, "rrrrrrrrrrrrrr");
    Recording recording(Replay{arcadeScene("field.floor=wall", layout), ~uint64_t{0}});
    for (int tick = 0; tick < 1200; ++tick) {
        if (tick == 240)
            recording.change({.tuning = arcadeScene("field.floor=wall gravity.y=-3", layout)});
        if (tick == 601)
            recording.change({.grant = 2});
        if (hashes)
            hashes->push_back(recording.game().hash());
        recording.step({14 + (tick / 7 % 31) * 0.37, tick % 100 == 5});
    }
    return recording;
}

Recording reopened(const Recording& recording)
{
    Recording again(parseReplay(writeReplay(recording.replay()).value()).value());
    again.seek(again.length());
    return again;
}

std::string swapped(std::string text, const std::string& part, const std::string& by)
{
    return text.replace(text.find(part), part.size(), by);
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void seekingGivesTheGameAsItWas()
    {
        std::vector<uint64_t> hashes;
        Recording recording = eventful(&hashes);
        for (const int tick : {0, 1199, 240, 239, 601, 602, 120, 900, 600}) {
            recording.seek(tick);
            QCOMPARE(recording.game().hash(), hashes[tick]);
            QCOMPARE(recording.game().settings().gravity.y, tick < 240 ? 0.0 : -3.0);
        }
        QCOMPARE(recording.length(), 1200);
        QVERIFY(!recording.divergence());
    }

    void playingOnReplacesTheFuture()
    {
        for (const int tick : {0, 7, 240, 500}) {
            Recording recording = eventful();
            recording.seek(tick);
            play(recording, 400);
            QCOMPARE(recording.length(), tick + 400);
            QCOMPARE(recording.replay().changes.size(), tick < 240 ? 0U : 1U);
            QCOMPARE(reopened(recording).game().hash(), recording.game().hash());
            QVERIFY(!reopened(recording).divergence());
        }
    }

    void aLongGameAndATowerWindBack()
    {
        for (const Pack& pack : {scene(closedBox), towerScene(9)}) {
            Recording recording(Replay{pack, 5});
            play(recording, 200);
            const uint64_t early = recording.game().hash();
            play(recording, 700 * ticksPerSecond);
            const uint64_t last = recording.game().hash();
            recording.seek(200);
            QCOMPARE(recording.game().hash(), early);
            QCOMPARE(reopened(recording).game().hash(), last);
            QVERIFY(!reopened(recording).divergence());
        }
    }

    void aReplayThatDivergesSaysWhen()
    {
        Replay replay = eventful().replay();
        replay.changes[0].tuning->setPackValue(setting("gravity.y"), -3.001);
        Recording recording(replay);
        recording.seek(recording.length());
        QCOMPARE(recording.divergence().value_or(0), 360);
    }

    void badReplaysAreRefusedWithTheirPlace()
    {
        const std::string good = writeReplay(eventful().replay()).value();
        QCOMPARE(parseReplay(swapped(good, "\"version\": 1", "\"version\": 3")).error().code,
                 "newer-version");
        QCOMPARE(parseReplay(swapped(good, "\"seed\": \"", "\"seed\": \"9")).error().key, "seed");
        QCOMPARE(parseReplay(swapped(good, "\"ticks\": ", "\"ticks\": 99")).error().key, "hashes");
        QVERIFY(parseReplay(swapped(good, "\"tick\": 601", "\"tick\": 6")).error().line > 1);
        QVERIFY(!parseReplay(good.substr(0, good.size() / 2)));
        QVERIFY(parseReplay("\xef\xbb\xbf" + swapped(good, "\n", "\r\n\r\n")));
    }
};

CAROM_TEST(ReplayTest)
#include "ReplayTest.moc"
