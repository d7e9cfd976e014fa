-- Usage: PACK REPLAY...  Prints each replay's hash, and fails if the binding misbehaves.
local carom = require "carom"

local function contents(path)
  return assert(io.open(path, "rb")):read("*a")
end

for index = 2, #arg do
  local replay = carom.read_replay(contents(arg[index]))
  while replay:replaying() do replay:step() end
  assert(replay:state().diverged_at == 0)
  print(replay:hash())
end

local pack = carom.read_pack(contents(arg[1]))
assert(pack:text(carom.PART_LEVEL, 1, "name") == "Über" and pack:count(carom.PART_LEVEL) == 1)
assert(pack:number(carom.PART_KIND, 1, "properties.coins") == 7)
assert(select(2, pcall(pack.game, pack, 2, 1)):find("there is no level 2"))
local run = pack:run()
local game = run:game(1)
game:record()
game:set("gravity.y", -1)
game:step(9, true)
assert(game:get("gravity.y") == -1 and game:state().steering == 9)
local seen = {}
for _, event in game:events() do seen.event = event.type end
for _, cue in game:cues() do seen.sound = cue.sound end
for _, piece in game:pieces(1, carom.DRAW_PLAIN) do seen[piece.role] = piece.x end
assert(seen.event == carom.EVENT_LAUNCH and seen.sound == carom.SOUND_LAUNCH and seen[carom.ROLE_PADDLE] == 9)
local saved = game:clone()
game:set_player("perfect")
while game:outcome() == carom.OUTCOME_RUNNING do game:step() end
assert(run:finish(game) == carom.OUTCOME_WON and carom.read_replay(game:replay()):replaying())
game:restore(saved)
assert(game:hash() == saved:hash() and carom.clock()(0.1) == 12)
