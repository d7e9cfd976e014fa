#include "core/formats/carom/ReplayText.h"
#include "core/game/replay/Recording.h"
#include "tests/core/api/Owned.h"
#include "tests/core/support/Files.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

#include <thread>

namespace carom::test {

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void misuseGivesAnErrorValueAndAReason()
    {
        const auto pack = handleOf(arcadeScene("", {"r"}));
        const Owned game = carom_game_new(pack, 1, 1);
        const Owned run = carom_run_new(pack, 1, 0);
        CaromState state{};
        int32_t count = 0;
        const auto says = [](bool failed, const char* reason) {
            return failed && QString(carom_last_error()).contains(reason);
        };
        QVERIFY(says(!carom_pack_read("{\n\"format\": 1}", 14), "format"));
        QVERIFY(says(!carom_pack_read(nullptr, 3), "bytes is NULL"));
        QVERIFY(says(!carom_pack_read("", size_t{1} << 30), "64 MiB"));
        QVERIFY(says(!carom_replay_read("{}", 2), "format"));
        QVERIFY(says(carom_pack_level_count(nullptr) == -1, "the pack is NULL"));
        QVERIFY(says(!carom_game_new(pack, 0, 1), "there is no level 0: they go from 1 to 1"));
        QVERIFY(says(!carom_game_new_with_difficulty(pack, 1, 1, 2), "no difficulty 2"));
        QVERIFY(says(carom_pack_count(pack, -1, 1) == -1, "no part -1"));
        QVERIFY(says(!carom_pack_text(pack, CAROM_PART_OBJECT, 1, 1, "id"), "there are none"));
        QVERIFY(says(!carom_pack_text(pack, CAROM_PART_KIND, 0, 1, "hits"), "is a number"));
        QVERIFY(says(std::isnan(carom_pack_number(pack, CAROM_PART_KIND, 0, 1, "hit")),
                     "the kind has no \"hit\""));
        QVERIFY(says(std::isnan(carom_game_get(game, nullptr)), "the key is NULL"));
        QVERIFY(says(carom_game_set(game, "field.width", 9) == -1, "cannot change"));
        QVERIFY(says(carom_game_set(game, "gravity.y", NAN) == -1, "gravity.y: "));
        QVERIFY(says(carom_game_grant(game, 200) == -1, "no power-up 200"));
        QVERIFY(says(carom_game_set_player(game, "Bob") == -1, "no player"));
        QVERIFY(says(carom_game_state(game, &state, 0) == -1, "not the size"));
        QVERIFY(says(!carom_game_events(game, nullptr, sizeof(CaromEvent)), "count is NULL"));
        QVERIFY(says(!carom_game_draw(nullptr, 1, 0, &count, sizeof(CaromPiece)), "game is NULL"));
        QVERIFY(says(carom_run_finish(run, game) == -1, "not over yet"));
        QVERIFY(says(!carom_game_replay(game), "not being recorded"));
        QVERIFY(says(carom_sound_samples(99, nullptr, 0) == -1, "no sound 99"));
        carom_game_step(nullptr, 0, 0);
        QVERIFY(says(carom_game_outcome(nullptr) == -1 && carom_game_hash(nullptr) == 0,
                     "game is NULL"));
        QCOMPARE(carom_game_hash(game), gameOf(arcadeScene("", {"r"})).hash());
        stepTimes(game, 1);
        QVERIFY(says(carom_game_record(game) == -1, "before the first step"));
    }

    void aPackAnswersByTheKeysOfItsFile()
    {
        Pack pack =
            arcadeScene("gravity.y=-3", {"rd"}, {{.type = ObjectType::Zone, .x = 5, .radius = 2}});
        pack.levels[0].properties = {{"song", "\"a\\\"b\""}, {"tags", "[1]"}};
        pack.propertyTypes[Holder::Level] = {
            {.name = "par", .type = CustomType::Int, .defaultJson = "60"}};
        const auto handle = handleOf(pack);
        const auto ofLevel = [&](const char* key) {
            return QString(carom_pack_text(handle, CAROM_PART_LEVEL, 0, 1, key));
        };
        QCOMPARE(ofLevel("mode"), "breakout");
        QCOMPARE(ofLevel("properties.song"), "a\"b");
        QCOMPARE(ofLevel("properties").remove(' '),
                 "{\"par\":60,\"song\":\"a\\\"b\",\"tags\":[1]}");
        QCOMPARE(carom_pack_number(handle, CAROM_PART_LEVEL, 0, 1, "properties.par"), 60);
        QCOMPARE(carom_pack_number(handle, CAROM_PART_LEVEL, 0, 1, "gravity.y"), -3);
        QCOMPARE(
            carom_pack_number(handle, CAROM_PART_KIND, 0, tileWithKey(pack.bricks, 'd'), "hits"),
            2);
        QCOMPARE(carom_pack_text(handle, CAROM_PART_KIND, 0, tileWithKey(pack.bricks, 'd'), "key"),
                 "d");
        QCOMPARE(carom_pack_text(handle, CAROM_PART_OBJECT, 1, 1, "type"), "zone");
        QCOMPARE(carom_pack_number(handle, CAROM_PART_OBJECT, 1, 1, "radius"), 2);
        QCOMPARE(carom_pack_count(handle, CAROM_PART_POWER_UP, 0), int(pack.powerUps.size()));
        const Owned hard = carom_game_new_with_difficulty(handle, 1, 1, CAROM_DIFFICULTY_HARD);
        QCOMPARE(carom_game_get(hard, "paddle.width"), 0.75 * defaultSettings().paddle.width);
    }

    void aGameOutlivesItsPackAndCanBeTakenBack()
    {
        const Owned game = carom_game_new(handleOf(samplePack()), 1, 7);
        Breakout same = gameOf(samplePack(), 7);
        for (int tick = 0; tick < 300; ++tick) {
            carom_game_step(game, tick * 0.05, 1);
            same.step({tick * 0.05, true});
        }
        QCOMPARE(carom_game_hash(game), same.hash());
        const Owned saved = carom_game_clone(game);
        stepTimes(game, 500);
        const uint64_t later = carom_game_hash(game);
        QCOMPARE(carom_game_restore(game, saved), 0);
        QCOMPARE(carom_game_restore(game, game), 0);
        QCOMPARE(carom_game_hash(game), same.hash());
        stepTimes(game, 500);
        QCOMPARE(carom_game_hash(game), later);
    }

    void aRunCarriesOverAndItsGamesReplay()
    {
        Pack pack = arcadeScene("rules.lives=3", {"rr"});
        pack.levels = {pack.levels[0], Level(), pack.levels[0]};
        const Owned run = carom_run_new(handleOf(pack), 1, CAROM_DIFFICULTY_NORMAL);
        const int life = int(std::ranges::find(pack.powerUps, Effect::Life, &PowerUp::effect) -
                             pack.powerUps.begin()) +
                         1;
        for (const int level : {1, 3}) {
            QCOMPARE(carom_run_level(run), level);
            const Owned game = carom_run_game(run, 5);
            QCOMPARE(stateOf(game).lives, level == 1 ? 3 : 4);
            QCOMPARE(stateOf(game).score, level == 1 ? 0 : 20);
            carom_game_record(game);
            carom_game_grant(game, life);
            carom_game_set_player(game, "perfect");
            stepTimes(game, 50);
            QCOMPARE(carom_game_set(game, "gravity.x", 0.5), 0);
            stepTimes(game, 20'000);
            QCOMPARE(carom_run_finish(run, game),
                     level == 1 ? CAROM_OUTCOME_RUNNING : CAROM_OUTCOME_WON);

            const std::string text = carom_game_replay(game);
            QVERIFY(QByteArray(text.c_str(), 60)
                        .contains(level == 1 ? "\"version\": 1" : "\"version\": 2"));
            Recording recording(parseReplay(text).value());
            recording.seek(recording.length());
            QVERIFY(!recording.divergence());
            QCOMPARE(recording.game().hash(), carom_game_hash(game));
        }
        QVERIFY(!carom_run_game(run, 1));
    }

    void aReplaySaysWhereItDiverges()
    {
        const Owned game = carom_game_new(handleOf(samplePack()), 1, 7);
        carom_game_record(game);
        stepTimes(game, 130);
        carom_game_set(game, "gravity.y", -1);
        const QByteArray text = carom_game_replay(game);
        for (const auto& [seed, divergedAt] : {std::pair{"\"7\"", 0}, {"\"8\"", 120}}) {
            const QByteArray changed = QByteArray(text).replace("\"7\"", seed);
            const Owned replay = carom_replay_read(changed.data(), changed.size());
            QCOMPARE(carom_game_set(replay, "gravity.y", 0), -1);
            while (carom_game_replaying(replay) == 1)
                stepTimes(replay, 1);
            QCOMPARE(stateOf(replay).tick, 130);
            QCOMPARE(stateOf(replay).diverged_at, divergedAt);
            QCOMPARE(carom_game_get(replay, "gravity.y"), -1);
        }
    }

    void theClockGivesTheSameTicksAtAnyRate()
    {
        for (const int hertz : {30, 60, 144}) {
            double share = 0.5;
            int ticks = carom_clock_ticks(&share, NAN) + carom_clock_ticks(&share, -1);
            for (int frame = 0; frame < 10 * hertz; ++frame)
                ticks += carom_clock_ticks(&share, 1.0 / hertz);
            QCOMPARE(ticks, 1200);
        }
    }

    void threadsShareAPackAndNothingElse()
    {
        const auto pack = handleOf(samplePack());
        std::array<std::pair<uint64_t, std::string>, 4> ends;
        const auto play = [&](int index) {
            carom_game_new(pack, 100 + index, 1);
            const Owned game = carom_game_new(pack, 1, 3);
            carom_game_set_player(game, "casual");
            for (int frame = 0; frame < 100; ++frame) {
                stepTimes(game, 10);
                piecesOf(game, 0);
            }
            ends[index] = {carom_game_hash(game), carom_last_error()};
        };
        play(0);
        std::array threads{std::thread(play, 1), std::thread(play, 2), std::thread(play, 3)};
        std::ranges::for_each(threads, &std::thread::join);
        for (int index = 0; index < 4; ++index) {
            QCOMPARE(ends[index].first, ends[0].first);
            QVERIFY(ends[index].second.starts_with("there is no level 10" + std::to_string(index)));
        }
    }
};

CAROM_TEST(LibraryTest)

} // namespace carom::test

#include "LibraryTest.moc"
