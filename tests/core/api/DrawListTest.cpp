#include "tests/core/api/Owned.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"
#include <QRectF>

#include <set>

namespace carom::test {

class DrawListTest : public QObject {
    Q_OBJECT

    static std::vector<CaromPiece> withRole(std::vector<CaromPiece> pieces, int32_t role)
    {
        std::erase_if(pieces, [role](const CaromPiece& piece) { return piece.role != role; });
        return pieces;
    }

private slots:
    void plainPiecesHaveTheirTruePlacesAndSizes()
    {
        const Pack pack = arcadeScene(
            "grid.brickWidth=2 grid.brickHeight=1 grid.padding=0 grid.offsetLeft=1 grid.offsetTop=2 paddle.width=5",
            {"rd"}, {{.type = ObjectType::Zone, .x = 5, .y = 9, .radius = 2}, {.x = 20, .y = 9}});
        const Owned game = carom_game_new(handleOf(pack), 1, 1);
        const auto pieces = piecesOf(game, CAROM_DRAW_PLAIN);
        QCOMPARE(pieces.size(), 3 + 2 + 2 + 2U); // Walls, bricks, objects, the paddle and the ball.
        const CaromPiece brick = withRole(pieces, CAROM_ROLE_BRICK).at(1);
        QCOMPARE(QRectF(brick.x, brick.y, brick.width, brick.height), QRectF(4, 21.5, 2, 1));
        QCOMPARE(brick.kind, int(tileWithKey(pack.bricks, 'd')));
        QCOMPARE(withRole(pieces, CAROM_ROLE_PADDLE).at(0).width, 5);
        QCOMPARE(withRole(pieces, CAROM_ROLE_ZONE).at(0).width, 4);
        QCOMPARE(withRole(pieces, CAROM_ROLE_FLOATER).at(0).kind, 2);
    }

    void piecesAreDrawnBetweenTicks()
    {
        const Owned game = carom_game_new(handleOf(scene("", {"r"})), 1, 1);
        piecesOf(game, 0);
        carom_game_step(game, 18, 0);
        QCOMPARE(withRole(piecesOf(game, CAROM_DRAW_PLAIN, 0.25), CAROM_ROLE_PADDLE).at(0).x, 15);
    }

    void idsLastAndEventsNameThem()
    {
        Pack pack = arcadeScene("", Layout(3, "rrrrrrrrrr"));
        const auto gun = Tile(std::ranges::find(pack.powerUps, Effect::Missile, &PowerUp::effect) -
                              pack.powerUps.begin() + 1);
        pack.levels[0].randomDrops[gun] = 30;
        const Owned game = carom_game_new(handleOf(pack), 1, 1);
        carom_game_set_player(game, "perfect");
        carom_game_grant(game, gun);
        std::map<int32_t, CaromPiece> before;
        std::set<int32_t> roles;
        for (int tick = 0; tick < 3000 && carom_game_outcome(game) == CAROM_OUTCOME_RUNNING;
             ++tick) {
            std::set<std::pair<int32_t, int32_t>> parts;
            for (const CaromPiece& piece : piecesOf(game, 0))
                QVERIFY(piece.id == 0 || parts.insert({piece.id, piece.part}).second);
            std::map<int32_t, CaromPiece> now;
            for (const CaromPiece& piece : piecesOf(game, CAROM_DRAW_PLAIN)) {
                now[piece.id] = piece;
                roles.insert(piece.role);
                if (before.contains(piece.id) && piece.role != CAROM_ROLE_PADDLE &&
                    piece.role != CAROM_ROLE_BALL)
                    QVERIFY(std::hypot(piece.x - before[piece.id].x, piece.y - before[piece.id].y) <
                            0.3);
            }
            for (const CaromEvent& event : listOf(carom_game_events, game)) {
                QVERIFY(event.type != CAROM_EVENT_BREAK ||
                        (before.contains(event.piece) && !now.contains(event.piece)));
                QVERIFY(event.type != CAROM_EVENT_BOUNCE ||
                        now.at(event.ball).role == CAROM_ROLE_BALL);
            }
            before = now;
            stepTimes(game, 1);
        }
        QVERIFY(roles.contains(CAROM_ROLE_DROP) && roles.contains(CAROM_ROLE_MISSILE));
        QCOMPARE(listOf(carom_game_effects, game).at(0).power_up, int(gun));
    }

    void aTowerLiesAboutItsTurn()
    {
        const Owned game = carom_game_new(handleOf(towerScene(6)), 1, 1);
        const double start = stateOf(game).steering;
        for (int tick = 0; tick < 20; ++tick)
            carom_game_step(game, carom_game_steer(game, 1), 0);
        QVERIFY(stateOf(game).steering < start && std::isnan(carom_game_steer(game, 0)));
        const auto pieces = piecesOf(game, CAROM_DRAW_PLAIN);
        CaromView view{};
        carom_game_view(game, &view, sizeof view);
        QCOMPARE(withRole(pieces, CAROM_ROLE_BALL).at(0).x, view.tower_turn);
        QVERIFY(withRole(pieces, CAROM_ROLE_BRICK).size() > 10);
        for (const CaromPiece& piece : pieces)
            QVERIFY(piece.x >= view.left - 1e-3 && piece.x <= view.right + 1e-3);
        QCOMPARE(stateOf(game).floors, 5);
    }

    void aSoundIsWrittenAsFarAsThereIsRoom()
    {
        std::vector<float> samples(1001, 7);
        QVERIFY(carom_sound_samples(CAROM_SOUND_WIN, samples.data(), 1000) > CAROM_SAMPLE_RATE);
        QVERIFY(samples[0] == 0 && std::abs(samples[999]) < 1 && samples[1000] == 7);
    }
};

CAROM_TEST(DrawListTest)

} // namespace carom::test

#include "DrawListTest.moc"
