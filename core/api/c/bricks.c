/* A whole game on SDL2 that plays any pack:  bricks PACK.carom [--demo]
 *
 * cc bricks.c -o bricks $(pkg-config --cflags --libs carom sdl2) -lm */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <carom/carom.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 900, HEIGHT = 760, SIDES = 24, VOICES = 16, SOUNDS = CAROM_SOUND_GAME_OVER + 1 };
static const float pi = 3.14159265F;

typedef struct Camera {
    float left, top, scale;
} Camera;
typedef struct Voice {
    const float* samples;
    double at, end, pitch;
} Voice;

static Voice voices[VOICES];

static void fail(const char* why)
{
    fprintf(stderr, "bricks: %s\n", why);
    exit(1);
}

static void mix(void* unused, Uint8* bytes, int size)
{
    (void)unused;
    float* out = (float*)bytes;
    memset(bytes, 0, (size_t)size);
    for (Voice* voice = voices; voice < voices + VOICES; ++voice) {
        for (size_t index = 0; index < size / sizeof *out && voice->at < voice->end; ++index) {
            out[index] += 0.6F * voice->samples[(int)voice->at];
            voice->at += voice->pitch;
        }
    }
}

static void play(SDL_AudioDeviceID speaker, CaromCue cue)
{
    static float* sounds[SOUNDS];
    static int32_t lengths[SOUNDS];
    static int played;
    if (speaker == 0 || cue.sound >= SOUNDS)
        return;
    if (!sounds[cue.sound]) {
        const int32_t length = carom_sound_samples(cue.sound, NULL, 0);
        sounds[cue.sound] = calloc((size_t)length, sizeof(float));
        lengths[cue.sound] = carom_sound_samples(cue.sound, sounds[cue.sound], length);
    }
    SDL_LockAudioDevice(speaker);
    voices[played++ % VOICES] = (Voice){sounds[cue.sound], 0, lengths[cue.sound], cue.pitch};
    SDL_UnlockAudioDevice(speaker);
}

/* From -1 to 1, with the first point again at the end. Returns their number. */
static int outline_of(int32_t shape, SDL_FPoint* points)
{
    static const SDL_FPoint corners[] = {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    static const int left_out[] = {2, 3, 1, 0}; /* By each of the triangles. */
    const int is_triangle = shape >= CAROM_SHAPE_TOP_LEFT && shape <= CAROM_SHAPE_BOTTOM_RIGHT;
    int count = 0;
    if (is_triangle || shape == CAROM_SHAPE_BOX || shape == CAROM_SHAPE_LINE) {
        for (int corner = 0; corner < 4; ++corner) {
            if (!is_triangle || corner != left_out[shape - CAROM_SHAPE_TOP_LEFT])
                points[count++] = corners[corner];
        }
    } else {
        for (; count < SIDES; ++count)
            points[count] =
                (SDL_FPoint){cosf(2 * pi * count / SIDES), sinf(2 * pi * count / SIDES)};
    }
    points[count] = points[0];
    return count + 1;
}

static SDL_Color color_of(uint32_t argb, int cracks)
{
    const float shade = 1 - 0.15F * cracks;
    return (SDL_Color){(argb >> 16 & 255) * shade, (argb >> 8 & 255) * shade, (argb & 255) * shade,
                       argb >> 24};
}

static void draw_piece(SDL_Renderer* renderer, const CaromPiece* piece, Camera camera)
{
    const SDL_FPoint centre = {(piece->x - camera.left) * camera.scale,
                               (camera.top - piece->y) * camera.scale};
    const float cosine = cosf(piece->angle * pi / 180), sine = sinf(piece->angle * pi / 180);
    SDL_FPoint points[SIDES + 1];
    const int count = outline_of(piece->shape, points);
    for (SDL_FPoint* point = points; point < points + count; ++point) {
        const float x = point->x * (piece->width * camera.scale / 2 + piece->pixels);
        const float y = point->y * (piece->height * camera.scale / 2 + piece->pixels);
        *point = (SDL_FPoint){centre.x + x * cosine - y * sine, centre.y - x * sine - y * cosine};
    }
    const SDL_Color color = color_of(piece->color, piece->cracks);
    if (piece->shape == CAROM_SHAPE_RING) {
        SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
        SDL_RenderDrawLinesF(renderer, points, count);
        return;
    }
    SDL_Color rim = color;
    rim.a = piece->shape == CAROM_SHAPE_GLOW ? 0 : color.a;
    for (int side = 0; side + 1 < count; ++side) {
        const SDL_Vertex slice[] = {
            {centre, color, {0, 0}}, {points[side], rim, {0, 0}}, {points[side + 1], rim, {0, 0}}};
        SDL_RenderGeometry(renderer, NULL, slice, 3, NULL, 0);
    }
}

static Camera draw(SDL_Renderer* renderer, CaromGame* game, double share)
{
    int32_t count = 0;
    const CaromPiece* pieces = carom_game_draw(game, share, 0, &count, sizeof *pieces);
    CaromView view;
    carom_game_view(game, &view, sizeof view);
    const float scale = fminf(WIDTH / (view.right - view.left), HEIGHT / (view.top - view.bottom));
    const Camera camera = {(view.left + view.right - WIDTH / scale) / 2,
                           (view.top + view.bottom + HEIGHT / scale) / 2, scale};
    const SDL_Color ground = color_of(view.ground, 0);
    SDL_SetRenderDrawColor(renderer, ground.r, ground.g, ground.b, 255);
    SDL_RenderClear(renderer);
    for (int32_t index = 0; index < count; ++index)
        draw_piece(renderer, &pieces[index], camera);
    SDL_RenderPresent(renderer);
    return camera;
}

/* Returns 0 if the player leaves. */
static int play_level(SDL_Renderer* renderer, SDL_AudioDeviceID speaker, CaromGame* game,
                      const char* name)
{
    const Uint8* keys = SDL_GetKeyboardState(NULL);
    Camera camera = draw(renderer, game, 1);
    double share = 0, pointer = NAN;
    int launch = 0, ticks_since_end = 0;
    for (Uint64 before = SDL_GetPerformanceCounter(); ticks_since_end < CAROM_TICKS_PER_SECOND;) {
        CaromState state;
        carom_game_state(game, &state, sizeof state);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT || keys[SDL_SCANCODE_ESCAPE])
                return 0;
            if (event.type == SDL_MOUSEMOTION && state.mode == CAROM_MODE_BREAKOUT)
                pointer = camera.left + event.motion.x / camera.scale;
            launch |= event.type == SDL_MOUSEBUTTONDOWN || keys[SDL_SCANCODE_SPACE];
        }
        const int key = keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT];
        pointer = key != 0 ? NAN : pointer;

        const Uint64 now = SDL_GetPerformanceCounter();
        int32_t ticks =
            carom_clock_ticks(&share, (double)(now - before) / SDL_GetPerformanceFrequency());
        for (before = now; ticks > 0; --ticks, launch = 0) {
            carom_game_step(game, isnan(pointer) ? carom_game_steer(game, key) : pointer, launch);
            int32_t count = 0;
            const CaromCue* cues = carom_game_cues(game, &count, sizeof *cues);
            for (int32_t index = 0; index < count; ++index)
                play(speaker, cues[index]);
            ticks_since_end += state.outcome != CAROM_OUTCOME_RUNNING;
        }
        camera = draw(renderer, game, share);
        char title[256];
        snprintf(title, sizeof title, "%.80s - score %lld - lives %d  %.80s", name,
                 (long long)state.score, state.lives,
                 state.serving ? "Space launches the ball" : carom_game_saying(game));
        SDL_SetWindowTitle(SDL_RenderGetWindow(renderer), title);
    }
    return 1;
}

int main(int argc, char** argv)
{
    size_t size = 0;
    char* bytes = argc > 1 ? SDL_LoadFile(argv[1], &size) : NULL;
    if (!bytes)
        fail(argc > 1 ? SDL_GetError() : "name a .carom file");
    CaromPack* pack = carom_pack_read(bytes, size);
    SDL_free(bytes);
    CaromRun* run = pack ? carom_run_new(pack, 1, CAROM_DIFFICULTY_NORMAL) : NULL;
    if (!run)
        fail(carom_last_error());

    SDL_Window* window = NULL;
    SDL_Renderer* renderer = NULL;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        fail(SDL_GetError());
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    const SDL_AudioSpec wanted = {.freq = CAROM_SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = 512,
                                  .callback = mix};
    SDL_InitSubSystem(SDL_INIT_AUDIO);
    const SDL_AudioDeviceID speaker = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    SDL_PauseAudioDevice(speaker, 0);

    for (int32_t outcome = CAROM_OUTCOME_RUNNING; outcome == CAROM_OUTCOME_RUNNING;) {
        CaromGame* game = carom_run_game(run, SDL_GetPerformanceCounter());
        if (argc > 2 && strcmp(argv[2], "--demo") == 0)
            carom_game_set_player(game, "perfect");
        const char* name = carom_pack_text(pack, CAROM_PART_LEVEL, 0, carom_run_level(run), "name");
        outcome = play_level(renderer, speaker, game, name) ? carom_run_finish(run, game) : -1;
        if (outcome > CAROM_OUTCOME_RUNNING)
            printf("%s: %lld points\n", outcome == CAROM_OUTCOME_WON ? "Victory" : "Game over",
                   (long long)carom_game_score(game));
        carom_game_free(game);
    }
    carom_run_free(run);
    carom_pack_free(pack);
    SDL_Quit();
    return 0;
}
