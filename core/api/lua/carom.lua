-- Carom for LuaJIT and LÖVE. carom.h describes each call. One that fails raises its message.
-- The header's constants are here without their prefix, such as carom.ROLE_BRICK.
local ffi = require "ffi"

ffi.cdef [[
enum { CAROM_API_VERSION = 1, CAROM_TICKS_PER_SECOND = 120 };
typedef struct CaromPack CaromPack;
typedef struct CaromGame CaromGame;
typedef struct CaromRun CaromRun;
int32_t carom_api_version(void);
const char* carom_version(void);
const char* carom_last_error(void);
enum { CAROM_PART_PACK, CAROM_PART_LEVEL, CAROM_PART_KIND, CAROM_PART_POWER_UP, CAROM_PART_OBJECT,
  CAROM_PART_GROUP };
CaromPack* carom_pack_read(const char* bytes, size_t size);
void carom_pack_free(CaromPack* pack);
const char* carom_pack_warnings(const CaromPack* pack);
int32_t carom_pack_level_count(const CaromPack* pack);
int32_t carom_pack_count(const CaromPack* pack, int32_t part, int32_t level);
const char* carom_pack_text(const CaromPack* pack, int32_t part, int32_t level, int32_t number,
  const char* key);
double carom_pack_number(const CaromPack* pack, int32_t part, int32_t level, int32_t number, const
  char* key);
enum { CAROM_DIFFICULTY_NORMAL, CAROM_DIFFICULTY_HARD };
enum { CAROM_OUTCOME_RUNNING, CAROM_OUTCOME_WON, CAROM_OUTCOME_LOST };
enum { CAROM_MODE_BREAKOUT, CAROM_MODE_HELIX };
typedef struct CaromState { int64_t tick; int64_t score; int64_t diverged_at; double time; double
  seconds_left; double steering; int32_t mode; int32_t outcome; int32_t lives; int32_t full_lives;
  int32_t bricks_left; int32_t serving; int32_t floors; int32_t floors_passed; } CaromState;
typedef struct CaromEffect { double seconds_left; int32_t power_up; uint32_t color; } CaromEffect;
CaromGame* carom_game_new(const CaromPack* pack, int32_t level, uint64_t seed);
CaromGame* carom_game_new_with_difficulty(const CaromPack* pack, int32_t level, uint64_t seed,
  int32_t difficulty);
void carom_game_free(CaromGame* game);
void carom_game_step(CaromGame* game, double target, int32_t launch);
double carom_game_steer(CaromGame* game, double direction);
int32_t carom_game_outcome(const CaromGame* game);
int64_t carom_game_score(const CaromGame* game);
uint64_t carom_game_hash(const CaromGame* game);
int32_t carom_game_state(const CaromGame* game, CaromState* state, size_t size);
const CaromEffect* carom_game_effects(CaromGame* game, int32_t* count, size_t size);
const char* carom_game_saying(const CaromGame* game);
CaromPack* carom_game_pack(const CaromGame* game);
double carom_game_get(const CaromGame* game, const char* key);
int32_t carom_game_set(CaromGame* game, const char* key, double value);
int32_t carom_game_grant(CaromGame* game, int32_t power_up);
int32_t carom_game_set_player(CaromGame* game, const char* name);
CaromGame* carom_game_clone(const CaromGame* game);
int32_t carom_game_restore(CaromGame* game, const CaromGame* from);
int32_t carom_game_record(CaromGame* game);
const char* carom_game_replay(CaromGame* game);
CaromGame* carom_replay_read(const char* bytes, size_t size);
int32_t carom_game_replaying(const CaromGame* game);
int32_t carom_clock_ticks(double* share, double seconds);
CaromRun* carom_run_new(const CaromPack* pack, int32_t level, int32_t difficulty);
void carom_run_free(CaromRun* run);
int32_t carom_run_level(const CaromRun* run);
CaromGame* carom_run_game(const CaromRun* run, uint64_t seed);
int32_t carom_run_finish(CaromRun* run, const CaromGame* game);
enum { CAROM_EVENT_LAUNCH, CAROM_EVENT_BOUNCE, CAROM_EVENT_BREAK, CAROM_EVENT_LOST,
  CAROM_EVENT_NUDGE, CAROM_EVENT_RESPAWN, CAROM_EVENT_DROP, CAROM_EVENT_CATCH, CAROM_EVENT_EXPIRE,
  CAROM_EVENT_FIRE, CAROM_EVENT_MISSILE_HIT, CAROM_EVENT_EXPLODE, CAROM_EVENT_HEAL,
  CAROM_EVENT_GROW, CAROM_EVENT_LIFE_LOST, CAROM_EVENT_PASS, CAROM_EVENT_SLIP, CAROM_EVENT_RESCUE,
  CAROM_EVENT_TELEPORT, CAROM_EVENT_TRIGGER };
enum { CAROM_SURFACE_SIDE_WALLS, CAROM_SURFACE_CEILING, CAROM_SURFACE_FLOOR, CAROM_SURFACE_BRICKS,
  CAROM_SURFACE_PADDLE, CAROM_SURFACE_OBJECTS };
typedef struct CaromEvent { double time; double x, y; double vx, vy; double nx, ny; int32_t type;
  int32_t surface; int32_t ball; int32_t piece; int32_t kind; int32_t column, row; int32_t group;
  int32_t object; int32_t power_up; int32_t trigger; int32_t reserved; } CaromEvent;
const CaromEvent* carom_game_events(CaromGame* game, int32_t* count, size_t size);
enum { CAROM_ROLE_DECORATION, CAROM_ROLE_WALL, CAROM_ROLE_BRICK, CAROM_ROLE_BALL, CAROM_ROLE_PADDLE,
  CAROM_ROLE_DROP, CAROM_ROLE_MISSILE, CAROM_ROLE_FLOATER, CAROM_ROLE_BARRIER, CAROM_ROLE_ZONE,
  CAROM_ROLE_PORTAL, CAROM_ROLE_SAFETY_FLOOR, CAROM_ROLE_PARTICLE };
enum { CAROM_SHAPE_BOX, CAROM_SHAPE_ROUND, CAROM_SHAPE_TOP_LEFT, CAROM_SHAPE_TOP_RIGHT,
  CAROM_SHAPE_BOTTOM_LEFT, CAROM_SHAPE_BOTTOM_RIGHT, CAROM_SHAPE_BALL, CAROM_SHAPE_LINE,
  CAROM_SHAPE_DISC, CAROM_SHAPE_RING, CAROM_SHAPE_GLOW };
enum { CAROM_DRAW_PLAIN = 1, CAROM_DRAW_REDUCED_MOTION = 2 };
typedef struct CaromPiece { int32_t id; int32_t part; int32_t role; int32_t kind; int32_t shape;
  uint32_t color; float x, y, z; float width, height, depth; float angle; float glow; float pixels;
  int32_t cracks; int32_t decal; } CaromPiece;
typedef struct CaromView { float left, bottom, right, top; float board_left, board_bottom,
  board_right, board_top; float depth; float tower_radius; float tower_turn, tower_focus,
  tower_reach; float lamp_x, lamp_y, lamp_z; float sun_x, sun_y, sun_reach; float bevel, gloss;
  uint32_t sky_top, sky_bottom, sun, ground, ambient, lamp; int32_t still_pieces; int32_t
  still_version; } CaromView;
const CaromPiece* carom_game_draw(CaromGame* game, double share, int32_t flags, int32_t* count,
  size_t size);
int32_t carom_game_view(CaromGame* game, CaromView* view, size_t size);
enum { CAROM_SOUND_LAUNCH, CAROM_SOUND_PADDLE, CAROM_SOUND_WALL, CAROM_SOUND_BRICK_HIT,
  CAROM_SOUND_BRICK_BREAK, CAROM_SOUND_STEEL, CAROM_SOUND_BUMPER, CAROM_SOUND_POP,
  CAROM_SOUND_RESPAWN, CAROM_SOUND_DROP, CAROM_SOUND_GOOD_CATCH, CAROM_SOUND_BAD_CATCH,
  CAROM_SOUND_EXPIRE, CAROM_SOUND_FIRE, CAROM_SOUND_MISSILE_HIT, CAROM_SOUND_EXPLOSION,
  CAROM_SOUND_HEAL, CAROM_SOUND_GROW, CAROM_SOUND_BALL_LOST, CAROM_SOUND_MENU_MOVE,
  CAROM_SOUND_MENU_CHOOSE, CAROM_SOUND_MISS, CAROM_SOUND_WIN, CAROM_SOUND_GAME_OVER };
enum { CAROM_SOUND_MUSIC = 1000, CAROM_SAMPLE_RATE = 44100 };
typedef struct CaromCue { int32_t sound; float pitch; } CaromCue;
const CaromCue* carom_game_cues(CaromGame* game, int32_t* count, size_t size);
int32_t carom_sound_samples(int32_t sound, float* samples, int32_t room);
]]

local C = ffi.load(os.getenv("CAROM_LIBRARY") or "carom")
local carom = setmetatable({}, {__index = function(_, name) return C["CAROM_" .. name] end})

local function fail() error(ffi.string(C.carom_last_error()), 0) end
local function pointer(value) return value ~= nil and value or fail() end
local function text(value) return ffi.string(pointer(value)) end
local function whole(value) return value >= 0 and value or fail() end
local function number(value) return value == value and value or fail() end
local function owned(handle, free) return ffi.gc(pointer(handle), free) end

local function filled(call, game, type)
  local struct = ffi.new(type)
  whole(call(game, struct, ffi.sizeof(type)))
  return struct
end

local counted = ffi.new("int32_t[1]")

-- For a `for` loop, like ipairs. An item is the library's: copy what you want to keep.
local function each(game, items)
  local count = pointer(items) and counted[0]
  return function(_, index)
    if index < count then return index + 1, items[index] end
  end, game, 0
end

---@return string
function carom.version() return text(C.carom_version()) end

---@param bytes string of a .carom file
function carom.read_pack(bytes) return owned(C.carom_pack_read(bytes, #bytes), C.carom_pack_free) end

---@param bytes string of a .replay file
function carom.read_replay(bytes)
  return owned(C.carom_replay_read(bytes, #bytes), C.carom_game_free)
end

---@param sound integer
---@return ffi.cdata* samples floats, counted from 0
---@return integer count
function carom.samples(sound)
  local count = whole(C.carom_sound_samples(sound, nil, 0))
  local samples = ffi.new("float[?]", count)
  return samples, whole(C.carom_sound_samples(sound, samples, count))
end

--- Returns a function that turns a frame's seconds into the ticks due and the share to draw with.
---@return fun(seconds: number): integer, number
function carom.clock()
  local share = ffi.new("double[1]")
  return function(seconds) return C.carom_clock_ticks(share, seconds), share[0] end
end

local Pack = {}

---@return string
function Pack:warnings() return text(C.carom_pack_warnings(self)) end

---@param part integer such as carom.PART_LEVEL
---@param level? integer of objects and groups
function Pack:count(part, level) return whole(C.carom_pack_count(self, part, level or 0)) end

---@param part integer
---@param index integer
---@param key string
---@param level? integer
function Pack:text(part, index, key, level)
  return text(C.carom_pack_text(self, part, level or 0, index, key))
end

---@param part integer
---@param index integer
---@param key string
---@param level? integer
function Pack:number(part, index, key, level)
  return number(C.carom_pack_number(self, part, level or 0, index, key))
end

---@param level integer
---@param seed integer
---@param difficulty? integer
function Pack:game(level, seed, difficulty)
  return owned(C.carom_game_new_with_difficulty(self, level, seed, difficulty or 0), C.carom_game_free)
end

---@param level? integer
---@param difficulty? integer
function Pack:run(level, difficulty)
  return owned(C.carom_run_new(self, level or 1, difficulty or 0), C.carom_run_free)
end

local Game = {}

---@param target? number
---@param launch? boolean
function Game:step(target, launch) C.carom_game_step(self, target or 0 / 0, launch and 1 or 0) end

---@param direction number
function Game:steer(direction) return C.carom_game_steer(self, direction) end

function Game:outcome() return C.carom_game_outcome(self) end
function Game:score() return tonumber(C.carom_game_score(self)) end
--- In hexadecimal, as carom-cli prints it.
function Game:hash() return require("bit").tohex(C.carom_game_hash(self), 16) end
function Game:state() return filled(C.carom_game_state, self, "CaromState") end
function Game:view() return filled(C.carom_game_view, self, "CaromView") end
function Game:saying() return text(C.carom_game_saying(self)) end
function Game:pack() return owned(C.carom_game_pack(self), C.carom_pack_free) end
function Game:events() return each(self, C.carom_game_events(self, counted, ffi.sizeof "CaromEvent")) end
function Game:cues() return each(self, C.carom_game_cues(self, counted, ffi.sizeof "CaromCue")) end

function Game:effects()
  return each(self, C.carom_game_effects(self, counted, ffi.sizeof "CaromEffect"))
end

---@param share? number
---@param flags? integer
function Game:pieces(share, flags)
  return each(self, C.carom_game_draw(self, share or 1, flags or 0, counted, ffi.sizeof "CaromPiece"))
end

---@param key string
function Game:get(key) return number(C.carom_game_get(self, key)) end

---@param key string
---@param value number
function Game:set(key, value) whole(C.carom_game_set(self, key, value)) end

---@param power_up integer
function Game:grant(power_up) whole(C.carom_game_grant(self, power_up)) end

---@param name? string
function Game:set_player(name) whole(C.carom_game_set_player(self, name)) end

function Game:clone() return owned(C.carom_game_clone(self), C.carom_game_free) end

---@param from ffi.cdata*
function Game:restore(from) whole(C.carom_game_restore(self, from)) end

function Game:record() whole(C.carom_game_record(self)) end
function Game:replay() return text(C.carom_game_replay(self)) end
function Game:replaying() return C.carom_game_replaying(self) == 1 end

local Run = {}

function Run:level() return C.carom_run_level(self) end

---@param seed integer
function Run:game(seed) return owned(C.carom_run_game(self, seed), C.carom_game_free) end

---@param game ffi.cdata*
function Run:finish(game) return whole(C.carom_run_finish(self, game)) end

ffi.metatype("CaromPack", {__index = Pack})
ffi.metatype("CaromGame", {__index = Game})
ffi.metatype("CaromRun", {__index = Run})

return carom
