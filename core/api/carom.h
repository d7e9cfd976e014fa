/* Carom's games for any engine. This header is C99.
 *
 * Failure. A call that fails returns NULL, -1 or NaN (a hash: 0), changes nothing, and leaves its
 * reason in carom_last_error().
 *
 * Numbers. Levels, kinds, power-ups, objects and groups count from 1, and 0 is none. Columns and
 * rows count from 0. Lengths are in field units with y up, and angles in degrees anticlockwise.
 *
 * Growth. Structs only grow at their ends, and enums by new values. A call that gives a struct
 * takes your sizeof of it, and lays out just so many bytes: a newer library leaves out what you do
 * not know, and an older one gives zeros for what it does not.
 *
 * Memory. Texts are UTF-8, and last as long as the handle that gave them. An array lasts until the
 * same call is made again on its game, and is never NULL unless the call has failed.
 *
 * Threads. A pack never changes, so any threads may use it at once. A game or a run is for one
 * thread at a time. */
#ifndef CAROM_H
#define CAROM_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(CAROM_BUILDS_DLL)
#define CAROM_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CAROM_API __attribute__((visibility("default")))
#else
#define CAROM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-using) */

enum { CAROM_API_VERSION = 1, CAROM_TICKS_PER_SECOND = 120 };

typedef struct CaromPack CaromPack;
typedef struct CaromGame CaromGame;
typedef struct CaromRun CaromRun;

/* Rises whenever this header gains something. */
CAROM_API int32_t carom_api_version(void);
/* Carom's own, such as "0.1.0". */
CAROM_API const char* carom_version(void);
/* Why this thread's last failed call failed. */
CAROM_API const char* carom_last_error(void);

/* Packs */

enum {
    CAROM_PART_PACK,
    CAROM_PART_LEVEL,
    CAROM_PART_KIND,
    CAROM_PART_POWER_UP,
    CAROM_PART_OBJECT,
    CAROM_PART_GROUP
};

/* From the bytes of a .carom file. */
CAROM_API CaromPack* carom_pack_read(const char* bytes, size_t size);
/* Its games and runs live on. Freeing NULL does nothing, here and below. */
CAROM_API void carom_pack_free(CaromPack* pack);
/* What the reader has warned of, a line each. */
CAROM_API const char* carom_pack_warnings(const CaromPack* pack);
CAROM_API int32_t carom_pack_level_count(const CaromPack* pack);
/* `level` matters only for objects and groups, here and below. */
CAROM_API int32_t carom_pack_count(const CaromPack* pack, int32_t part, int32_t level);
/* A value of the part with that number, by its key in the file: "name", "hits", "gravity.y".
 * "properties" is all its custom properties as JSON, and "properties.NAME" is one. Defaults are
 * filled in. A choice is its word as a text and its index as a number, and a colour is 0xRRGGBB. */
CAROM_API const char* carom_pack_text(const CaromPack* pack, int32_t part, int32_t level,
                                      int32_t number, const char* key);
CAROM_API double carom_pack_number(const CaromPack* pack, int32_t part, int32_t level,
                                   int32_t number, const char* key);

/* Games */

enum { CAROM_DIFFICULTY_NORMAL, CAROM_DIFFICULTY_HARD };
enum { CAROM_OUTCOME_RUNNING, CAROM_OUTCOME_WON, CAROM_OUTCOME_LOST };
enum { CAROM_MODE_BREAKOUT, CAROM_MODE_HELIX };

typedef struct CaromState {
    int64_t tick;
    int64_t score;
    int64_t diverged_at; /* The tick by which a replay went another way than recorded, or 0. */
    double time;
    double seconds_left; /* Until a trigger ends the game, or -1. */
    double steering;     /* The target that would change nothing. */
    int32_t mode;
    int32_t outcome;
    int32_t lives;      /* The ball in play counts. */
    int32_t full_lives; /* 0 if they are unlimited. */
    int32_t bricks_left;
    int32_t serving; /* 1 while the player is to launch the ball. */
    int32_t floors;  /* Of a tower. */
    int32_t floors_passed;
} CaromState;

typedef struct CaromEffect {
    double seconds_left; /* Infinity if it lasts until the life ends. */
    int32_t power_up;
    uint32_t color;
} CaromEffect;

/* The same level, seed and inputs give the same game on every machine. */
CAROM_API CaromGame* carom_game_new(const CaromPack* pack, int32_t level, uint64_t seed);
CAROM_API CaromGame* carom_game_new_with_difficulty(const CaromPack* pack, int32_t level,
                                                    uint64_t seed, int32_t difficulty);
CAROM_API void carom_game_free(CaromGame* game);
/* Plays one tick. `target` is the x for the paddle's centre, or a tower's turn in degrees; NaN is
 * none. Once the game is over, it only moves the particles on. */
CAROM_API void carom_game_step(CaromGame* game, double target, int32_t launch);
/* The next step's target for keys or a stick, from -1 for left to 1 for right. */
CAROM_API double carom_game_steer(CaromGame* game, double direction);
CAROM_API int32_t carom_game_outcome(const CaromGame* game);
CAROM_API int64_t carom_game_score(const CaromGame* game);
CAROM_API uint64_t carom_game_hash(const CaromGame* game);
CAROM_API int32_t carom_game_state(const CaromGame* game, CaromState* state, size_t size);
/* The power-ups in force, oldest first. */
CAROM_API const CaromEffect* carom_game_effects(CaromGame* game, int32_t* count, size_t size);
/* What a trigger is telling the player, or "". It lasts until the game's next step. */
CAROM_API const char* carom_game_saying(const CaromGame* game);
/* A new handle of a pack with just the game's level, as it began. */
CAROM_API CaromPack* carom_game_pack(const CaromGame* game);

/* Any setting as it is now, by its key in the file. */
CAROM_API double carom_game_get(const CaromGame* game, const char* key);
/* Changes a live setting. */
CAROM_API int32_t carom_game_set(CaromGame* game, const char* key, double value);
/* As if the paddle caught it in the next step. */
CAROM_API int32_t carom_game_grant(CaromGame* game, int32_t power_up);
/* Has "perfect", "expert", "casual", "novice" or "idle" play, whatever the steps' inputs. NULL
 * hands the game back. */
CAROM_API int32_t carom_game_set_player(CaromGame* game, const char* name);

/* Both take along the recording, and a simulated player's name but not its plans. */
CAROM_API CaromGame* carom_game_clone(const CaromGame* game);
CAROM_API int32_t carom_game_restore(CaromGame* game, const CaromGame* from);

/* Before the first step: records the game. */
CAROM_API int32_t carom_game_record(CaromGame* game);
/* The text of a .replay file of the game so far. It lasts until this call is made again. */
CAROM_API const char* carom_game_replay(CaromGame* game);
/* A game whose steps follow a .replay file. At its end they take inputs again, and record them. */
CAROM_API CaromGame* carom_replay_read(const char* bytes, size_t size);
/* 1 while a replay has ticks left. */
CAROM_API int32_t carom_game_replaying(const CaromGame* game);

/* Turns a frame's time into the ticks that are due. `share` starts at 0, and is how far the next
 * tick has come: keep it from frame to frame, and draw with it. */
CAROM_API int32_t carom_clock_ticks(double* share, double seconds);

/* Runs: level after level with score and lives carried over, up to the victory or the last life */

/* From that level. Levels that cannot be won are passed over. */
CAROM_API CaromRun* carom_run_new(const CaromPack* pack, int32_t level, int32_t difficulty);
CAROM_API void carom_run_free(CaromRun* run);
CAROM_API int32_t carom_run_level(const CaromRun* run);
/* A new game of that level. */
CAROM_API CaromGame* carom_run_game(const CaromRun* run, uint64_t seed);
/* Takes in how that game has ended, and goes on if it can. Returns the whole run's outcome. */
CAROM_API int32_t carom_run_finish(CaromRun* run, const CaromGame* game);

/* Events */

enum {
    CAROM_EVENT_LAUNCH,
    CAROM_EVENT_BOUNCE,
    CAROM_EVENT_BREAK,
    CAROM_EVENT_LOST,
    CAROM_EVENT_NUDGE,
    CAROM_EVENT_RESPAWN,
    CAROM_EVENT_DROP,
    CAROM_EVENT_CATCH,
    CAROM_EVENT_EXPIRE,
    CAROM_EVENT_FIRE,
    CAROM_EVENT_MISSILE_HIT,
    CAROM_EVENT_EXPLODE,
    CAROM_EVENT_HEAL,
    CAROM_EVENT_GROW,
    CAROM_EVENT_LIFE_LOST,
    CAROM_EVENT_PASS,
    CAROM_EVENT_SLIP,
    CAROM_EVENT_RESCUE,
    CAROM_EVENT_TELEPORT,
    CAROM_EVENT_TRIGGER
};
enum {
    CAROM_SURFACE_SIDE_WALLS,
    CAROM_SURFACE_CEILING,
    CAROM_SURFACE_FLOOR,
    CAROM_SURFACE_BRICKS,
    CAROM_SURFACE_PADDLE,
    CAROM_SURFACE_OBJECTS
};

typedef struct CaromEvent {
    double time;
    double x, y; /* Of the ball, or of whatever else it is about. */
    double vx, vy;
    double nx, ny; /* The normal of a bounce or a missile's hit. */
    int32_t type;
    int32_t surface; /* Of those two. */
    int32_t ball;    /* The id of the ball's pieces, or 0. */
    int32_t piece;   /* That of the brick's or the object's, or 0. */
    int32_t kind;
    int32_t column, row; /* In the layout, or in the group. */
    int32_t group;
    int32_t object;
    int32_t power_up;
    int32_t trigger;
    int32_t reserved;
} CaromEvent;

/* Those of the last step, in order of time. */
CAROM_API const CaromEvent* carom_game_events(CaromGame* game, int32_t* count, size_t size);

/* Drawing */

enum {
    CAROM_ROLE_DECORATION,
    CAROM_ROLE_WALL,
    CAROM_ROLE_BRICK,
    CAROM_ROLE_BALL,
    CAROM_ROLE_PADDLE,
    CAROM_ROLE_DROP,
    CAROM_ROLE_MISSILE,
    CAROM_ROLE_FLOATER,
    CAROM_ROLE_BARRIER,
    CAROM_ROLE_ZONE,
    CAROM_ROLE_PORTAL,
    CAROM_ROLE_SAFETY_FLOOR,
    CAROM_ROLE_PARTICLE
};
/* Up to the ball they are solid, and a triangle is named for its square corner. The rest are flat
 * and translucent: a line fills its box, and a glow fades toward its rim. */
enum {
    CAROM_SHAPE_BOX,
    CAROM_SHAPE_ROUND,
    CAROM_SHAPE_TOP_LEFT,
    CAROM_SHAPE_TOP_RIGHT,
    CAROM_SHAPE_BOTTOM_LEFT,
    CAROM_SHAPE_BOTTOM_RIGHT,
    CAROM_SHAPE_BALL,
    CAROM_SHAPE_LINE,
    CAROM_SHAPE_DISC,
    CAROM_SHAPE_RING,
    CAROM_SHAPE_GLOW
};
enum {
    CAROM_DRAW_PLAIN = 1, /* One piece for each thing, at its true size, for your own sprites. */
    CAROM_DRAW_REDUCED_MOTION = 2
};

typedef struct CaromPiece {
    int32_t id;   /* Its thing's own for as long as that lasts; 0 for decoration and particles. */
    int32_t part; /* Tells the pieces of one thing apart. */
    int32_t role;
    int32_t kind; /* A brick's kind, a drop's power-up, or an object's number. */
    int32_t shape;
    uint32_t color; /* 0xAARRGGBB. */
    float x, y, z;  /* Its centre, with z out of the field's plane. */
    float width, height, depth;
    float angle;
    float glow;     /* From 0 to 1: how much it shines by itself. */
    float pixels;   /* Adds to a flat shape's radius, or half a line's height, at any zoom. */
    int32_t cracks; /* From 0 to 3. */
    int32_t decal;  /* The same for pieces that bear the same print; 0 for none. */
} CaromPiece;

/* A tower is described unrolled about its turn, so that it can be drawn flat. To roll it up, put a
 * point at the angle (x - tower_turn) / tower_radius, in radians, and tower_radius + z from the
 * axis. */
typedef struct CaromView {
    float left, bottom, right, top; /* What to show. */
    float board_left, board_bottom, board_right, board_top;
    float depth;        /* A brick's. The board lies half of it behind the field's plane. */
    float tower_radius; /* 0 for a flat field. */
    float tower_turn, tower_focus,
        tower_reach;               /* The x and y to look at, and how far up and down. */
    float lamp_x, lamp_y, lamp_z;  /* With z up: a field lies like a table, and a tower stands. */
    float sun_x, sun_y, sun_reach; /* From -1 to 1 across the view, and up it. */
    float bevel, gloss;
    uint32_t sky_top, sky_bottom, sun, ground, ambient, lamp;
    int32_t still_pieces;  /* So many at the list's start stay as they are */
    int32_t still_version; /* until this changes. */
} CaromView;

/* All that there is to see, from back to front, `share` of the way from the last tick to this one.
 * Particles and interpolation start with the first call. */
CAROM_API const CaromPiece* carom_game_draw(CaromGame* game, double share, int32_t flags,
                                            int32_t* count, size_t size);
/* Of the last drawing. */
CAROM_API int32_t carom_game_view(CaromGame* game, CaromView* view, size_t size);

/* Sound */

enum {
    CAROM_SOUND_LAUNCH,
    CAROM_SOUND_PADDLE,
    CAROM_SOUND_WALL,
    CAROM_SOUND_BRICK_HIT,
    CAROM_SOUND_BRICK_BREAK,
    CAROM_SOUND_STEEL,
    CAROM_SOUND_BUMPER,
    CAROM_SOUND_POP,
    CAROM_SOUND_RESPAWN,
    CAROM_SOUND_DROP,
    CAROM_SOUND_GOOD_CATCH,
    CAROM_SOUND_BAD_CATCH,
    CAROM_SOUND_EXPIRE,
    CAROM_SOUND_FIRE,
    CAROM_SOUND_MISSILE_HIT,
    CAROM_SOUND_EXPLOSION,
    CAROM_SOUND_HEAL,
    CAROM_SOUND_GROW,
    CAROM_SOUND_BALL_LOST,
    CAROM_SOUND_MENU_MOVE,
    CAROM_SOUND_MENU_CHOOSE,
    CAROM_SOUND_MISS,
    CAROM_SOUND_WIN,
    CAROM_SOUND_GAME_OVER
};
enum { CAROM_SOUND_MUSIC = 1000, CAROM_SAMPLE_RATE = 44100 };

typedef struct CaromCue {
    int32_t sound;
    float pitch; /* 2 is an octave up. */
} CaromCue;

/* What is heard of the last step. */
CAROM_API const CaromCue* carom_game_cues(CaromGame* game, int32_t* count, size_t size);
/* Synthesises a sound, or the loop of music, in mono from -1 to 1. Returns its length, and writes
 * as much as there is room for. */
CAROM_API int32_t carom_sound_samples(int32_t sound, float* samples, int32_t room);

/* NOLINTEND(modernize-use-using) */
#ifdef __cplusplus
}
#endif

#endif
