#include "tests/core/api/Owned.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class GrowthTest : public QObject {
    Q_OBJECT

private slots:
    /// Programs have been compiled with these. Add to them, and change none.
    void releasedFieldsStayInTheirPlaces()
    {
#define AT(type, field, offset)                                                                    \
    QVERIFY2((std::is_same_v<decltype(Struct::field), type>)&&offsetof(Struct, field) == (offset), \
             #field);
        // clang-format off
        {
            using Struct = CaromState;
            AT(int64_t, tick, 0) AT(int64_t, score, 8) AT(int64_t, diverged_at, 16)
            AT(double, time, 24) AT(double, seconds_left, 32) AT(double, steering, 40)
            AT(int32_t, mode, 48) AT(int32_t, outcome, 52) AT(int32_t, lives, 56)
            AT(int32_t, full_lives, 60) AT(int32_t, bricks_left, 64) AT(int32_t, serving, 68)
            AT(int32_t, floors, 72) AT(int32_t, floors_passed, 76)
        }
        {
            using Struct = CaromEffect;
            AT(double, seconds_left, 0) AT(int32_t, power_up, 8) AT(uint32_t, color, 12)
        }
        {
            using Struct = CaromEvent;
            AT(double, time, 0) AT(double, x, 8) AT(double, y, 16) AT(double, vx, 24)
            AT(double, vy, 32) AT(double, nx, 40) AT(double, ny, 48) AT(int32_t, type, 56)
            AT(int32_t, surface, 60) AT(int32_t, ball, 64) AT(int32_t, piece, 68)
            AT(int32_t, kind, 72) AT(int32_t, column, 76) AT(int32_t, row, 80)
            AT(int32_t, group, 84) AT(int32_t, object, 88) AT(int32_t, power_up, 92)
            AT(int32_t, trigger, 96) AT(int32_t, reserved, 100)
        }
        {
            using Struct = CaromPiece;
            AT(int32_t, id, 0) AT(int32_t, part, 4) AT(int32_t, role, 8) AT(int32_t, kind, 12)
            AT(int32_t, shape, 16) AT(uint32_t, color, 20) AT(float, x, 24) AT(float, y, 28)
            AT(float, z, 32) AT(float, width, 36) AT(float, height, 40) AT(float, depth, 44)
            AT(float, angle, 48) AT(float, glow, 52) AT(float, pixels, 56) AT(int32_t, cracks, 60)
            AT(int32_t, decal, 64)
        }
        {
            using Struct = CaromView;
            AT(float, left, 0) AT(float, bottom, 4) AT(float, right, 8) AT(float, top, 12)
            AT(float, board_left, 16) AT(float, board_bottom, 20) AT(float, board_right, 24)
            AT(float, board_top, 28) AT(float, depth, 32) AT(float, tower_radius, 36)
            AT(float, tower_turn, 40) AT(float, tower_focus, 44) AT(float, tower_reach, 48)
            AT(float, lamp_x, 52) AT(float, lamp_y, 56) AT(float, lamp_z, 60) AT(float, sun_x, 64)
            AT(float, sun_y, 68) AT(float, sun_reach, 72) AT(float, bevel, 76) AT(float, gloss, 80)
            AT(uint32_t, sky_top, 84) AT(uint32_t, sky_bottom, 88) AT(uint32_t, sun, 92)
            AT(uint32_t, ground, 96) AT(uint32_t, ambient, 100) AT(uint32_t, lamp, 104)
            AT(int32_t, still_pieces, 108) AT(int32_t, still_version, 112)
        }
        {
            using Struct = CaromCue;
            AT(int32_t, sound, 0) AT(float, pitch, 4)
        }
        // clang-format on
#undef AT
    }

    void releasedConstantsKeepTheirValues()
    {
        const auto countsFromZero = [](std::initializer_list<int> values) {
            return std::ranges::all_of(values,
                                       [next = 0](int value) mutable { return value == next++; });
        };
        QVERIFY(countsFromZero({CAROM_PART_PACK, CAROM_PART_LEVEL, CAROM_PART_KIND,
                                CAROM_PART_POWER_UP, CAROM_PART_OBJECT, CAROM_PART_GROUP}));
        QVERIFY(countsFromZero({CAROM_DIFFICULTY_NORMAL, CAROM_DIFFICULTY_HARD}));
        QVERIFY(countsFromZero({CAROM_OUTCOME_RUNNING, CAROM_OUTCOME_WON, CAROM_OUTCOME_LOST}));
        QVERIFY(countsFromZero({CAROM_MODE_BREAKOUT, CAROM_MODE_HELIX}));
        QVERIFY(
            countsFromZero({CAROM_EVENT_LAUNCH,   CAROM_EVENT_BOUNCE,      CAROM_EVENT_BREAK,
                            CAROM_EVENT_LOST,     CAROM_EVENT_NUDGE,       CAROM_EVENT_RESPAWN,
                            CAROM_EVENT_DROP,     CAROM_EVENT_CATCH,       CAROM_EVENT_EXPIRE,
                            CAROM_EVENT_FIRE,     CAROM_EVENT_MISSILE_HIT, CAROM_EVENT_EXPLODE,
                            CAROM_EVENT_HEAL,     CAROM_EVENT_GROW,        CAROM_EVENT_LIFE_LOST,
                            CAROM_EVENT_PASS,     CAROM_EVENT_SLIP,        CAROM_EVENT_RESCUE,
                            CAROM_EVENT_TELEPORT, CAROM_EVENT_TRIGGER}));
        QVERIFY(
            countsFromZero({CAROM_SURFACE_SIDE_WALLS, CAROM_SURFACE_CEILING, CAROM_SURFACE_FLOOR,
                            CAROM_SURFACE_BRICKS, CAROM_SURFACE_PADDLE, CAROM_SURFACE_OBJECTS}));
        QVERIFY(
            countsFromZero({CAROM_ROLE_DECORATION, CAROM_ROLE_WALL, CAROM_ROLE_BRICK,
                            CAROM_ROLE_BALL, CAROM_ROLE_PADDLE, CAROM_ROLE_DROP, CAROM_ROLE_MISSILE,
                            CAROM_ROLE_FLOATER, CAROM_ROLE_BARRIER, CAROM_ROLE_ZONE,
                            CAROM_ROLE_PORTAL, CAROM_ROLE_SAFETY_FLOOR, CAROM_ROLE_PARTICLE}));
        QVERIFY(countsFromZero({CAROM_SHAPE_BOX, CAROM_SHAPE_ROUND, CAROM_SHAPE_TOP_LEFT,
                                CAROM_SHAPE_TOP_RIGHT, CAROM_SHAPE_BOTTOM_LEFT,
                                CAROM_SHAPE_BOTTOM_RIGHT, CAROM_SHAPE_BALL, CAROM_SHAPE_LINE,
                                CAROM_SHAPE_DISC, CAROM_SHAPE_RING, CAROM_SHAPE_GLOW}));
        QVERIFY(countsFromZero(
            {CAROM_SOUND_LAUNCH,    CAROM_SOUND_PADDLE,      CAROM_SOUND_WALL,
             CAROM_SOUND_BRICK_HIT, CAROM_SOUND_BRICK_BREAK, CAROM_SOUND_STEEL,
             CAROM_SOUND_BUMPER,    CAROM_SOUND_POP,         CAROM_SOUND_RESPAWN,
             CAROM_SOUND_DROP,      CAROM_SOUND_GOOD_CATCH,  CAROM_SOUND_BAD_CATCH,
             CAROM_SOUND_EXPIRE,    CAROM_SOUND_FIRE,        CAROM_SOUND_MISSILE_HIT,
             CAROM_SOUND_EXPLOSION, CAROM_SOUND_HEAL,        CAROM_SOUND_GROW,
             CAROM_SOUND_BALL_LOST, CAROM_SOUND_MENU_MOVE,   CAROM_SOUND_MENU_CHOOSE,
             CAROM_SOUND_MISS,      CAROM_SOUND_WIN,         CAROM_SOUND_GAME_OVER}));
        QVERIFY(CAROM_DRAW_PLAIN == 1 && CAROM_DRAW_REDUCED_MOTION == 2 &&
                CAROM_SOUND_MUSIC == 1000);
        QCOMPARE(carom_api_version(), CAROM_API_VERSION);
    }

    void anOlderCallerGetsNoMoreThanItKnows()
    {
        struct OldPiece {
            int32_t id, part, role;
        };
        const Owned game = carom_game_new(handleOf(samplePack()), 1, 1);
        stepTimes(game, 9);
        const auto pieces = piecesOf(game, 0);
        int32_t count = 0;
        const auto* old = reinterpret_cast<const OldPiece*>(
            carom_game_draw(game, 1, 0, &count, sizeof(OldPiece)));
        QCOMPARE(count, int(pieces.size()));
        for (int index = 0; index < count; ++index)
            QVERIFY(old[index].id == pieces[index].id && old[index].role == pieces[index].role);

        CaromState state{.score = 77};
        QCOMPARE(carom_game_state(game, &state, sizeof state.tick), 0);
        QVERIFY(state.tick == 9 && state.score == 77);
    }

    void aNewerCallerGetsZerosForWhatIsNew()
    {
        struct NewPiece {
            CaromPiece known;
            int32_t added;
        };
        struct {
            CaromState known;
            int64_t added = 77;
        } state;
        const Owned game = carom_game_new(handleOf(samplePack()), 1, 1);
        const auto pieces = piecesOf(game, 0);
        int32_t count = 0;
        const auto* newer = reinterpret_cast<const NewPiece*>(
            carom_game_draw(game, 1, 0, &count, sizeof(NewPiece)));
        QCOMPARE(count, int(pieces.size()));
        for (int index = 0; index < count; ++index)
            QVERIFY(newer[index].known.x == pieces[index].x && newer[index].added == 0);
        QCOMPARE(carom_game_state(game, &state.known, sizeof state), 0);
        QVERIFY(state.known.serving == 1 && state.added == 0);
    }
};

CAROM_TEST(GrowthTest)

} // namespace carom::test

#include "GrowthTest.moc"
