-- A whole game for LÖVE that plays any pack:  love . PACK.carom [--demo]
local carom = require "carom"
local g = love.graphics
local clock, sounds = carom.clock(), {}
local pack, run, game, ended, share, demo, launch, pointer
local scale, left, top = 1, 0, 0

local function startLevel()
  run = run or pack:run()
  game, ended = run:game(love.math.random(1e6)), nil
  game:set_player(demo and "perfect" or nil)
  love.window.setTitle(pack:text(carom.PART_LEVEL, run:level(), "name"))
end

local function play(cue)
  if not sounds[cue.sound] then
    local samples, count = carom.samples(cue.sound)
    local data = love.sound.newSoundData(count, carom.SAMPLE_RATE, 16, 1)
    for index = 0, count - 1 do data:setSample(index, samples[index]) end
    sounds[cue.sound] = love.audio.newSource(data)
  end
  local source = sounds[cue.sound]:clone()
  source:setPitch(cue.pitch)
  source:play()
end

local function setColor(color)
  local function channel(shift) return bit.band(bit.rshift(color, shift), 255) / 255 end
  g.setColor(channel(16), channel(8), channel(0), channel(24))
end

local squareCorners = {
  [carom.SHAPE_TOP_LEFT] = {-1, -1}, [carom.SHAPE_TOP_RIGHT] = {1, -1},
  [carom.SHAPE_BOTTOM_LEFT] = {-1, 1}, [carom.SHAPE_BOTTOM_RIGHT] = {1, 1},
}

local function drawPiece(piece)
  local x, y = piece.width * scale / 2 + piece.pixels, piece.height * scale / 2 + piece.pixels
  local corner = squareCorners[piece.shape]
  g.origin()
  g.translate((piece.x - left) * scale, (top - piece.y) * scale)
  g.rotate(-math.rad(piece.angle))
  setColor(piece.color)
  if corner then
    x, y = x * corner[1], y * corner[2]
    g.polygon("fill", x, y, -x, y, x, -y)
  elseif piece.shape == carom.SHAPE_BOX or piece.shape == carom.SHAPE_LINE then
    g.rectangle("fill", -x, -y, 2 * x, 2 * y)
  elseif piece.shape ~= carom.SHAPE_GLOW then
    g.ellipse(piece.shape == carom.SHAPE_RING and "line" or "fill", 0, 0, x, y, 32)
  end
  g.setColor(0, 0, 0, 0.6)
  for crack = 1, piece.cracks do g.line(x * (crack / 2 - 1.2), -y, x * (crack / 2 - 0.8), y) end
end

function love.load(arguments)
  local file = assert(io.open(assert(arguments[1], "Name a .carom file."), "rb"))
  pack, demo = carom.read_pack(file:read("*a")), arguments[2] == "--demo"
  file:close()
  love.window.setMode(900, 760, {resizable = true, msaa = 4})
  g.setNewFont(18)
  startLevel()
end

function love.mousemoved(x) pointer = x end
function love.mousepressed() if ended then startLevel() else launch = true end end
function love.keypressed(key)
  if key == "escape" then love.event.quit() elseif key == "space" then love.mousepressed() end
end

function love.update(seconds)
  local ticks
  ticks, share = clock(seconds)
  local key = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
  if key ~= 0 or game:state().mode == carom.MODE_HELIX then pointer = nil end
  for _ = 1, ticks do
    game:step(pointer and left + pointer / scale or game:steer(key), launch)
    launch = false
    for _, cue in game:cues() do play(cue) end
  end
  if game:outcome() ~= carom.OUTCOME_RUNNING and not ended then
    local outcome = run:finish(game)
    ended = ({[0] = "Level cleared", "Victory", "Game over"})[outcome]
    run = outcome == carom.OUTCOME_RUNNING and run or nil
    print(("%s: %d points"):format(ended, game:score()))
    if demo and run then startLevel() elseif demo then love.event.quit() end
  end
end

function love.draw()
  local pieces, owner, first = game:pieces(share)
  local view, state, width, height = game:view(), game:state(), g.getDimensions()
  scale = math.min(width / (view.right - view.left), (height - 40) / (view.top - view.bottom))
  left, top = (view.left + view.right - width / scale) / 2, view.top + 40 / scale
  setColor(view.ground)
  g.rectangle("fill", 0, 0, width, height)
  for _, piece in pieces, owner, first do drawPiece(piece) end
  g.origin()
  g.setColor(1, 1, 1)
  local status = ("Score %d    Lives %d"):format(game:score(), state.lives)
  for _, effect in game:effects() do
    status = status .. "    " .. pack:text(carom.PART_POWER_UP, effect.power_up, "name")
  end
  g.print(status, 12, 10)
  local prompt = state.serving == 1 and "Space or a click launches the ball" or game:saying()
  g.printf(ended and ended .. ". Space goes on." or prompt, 0, height * 0.65, width, "center")
end
