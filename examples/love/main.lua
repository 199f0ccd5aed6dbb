-- Sneak to a level's goals, or watch a recorded run.
-- Usage: love examples/love LEVEL.xml [INPUTS.jsonl [LAST_TICK]]
-- With a last tick, it hurries there, prints the world's hash and quits.
local ronda = require "ronda"
local draw = require "draw"

local STEP = 1 / ronda.TICKS_PER_SECOND
local HURRY = 600 -- Ticks a frame.

local world, intruder, recording, last_tick, saved
local backlog = 0 -- Seconds that are yet to be stepped.
local note = "Arrows or WASD: move    Space: whistle    F5: save    F9: load"

local function need(value, message)
  if not value then
    io.stderr:write(message, "\n")
    os.exit(1)
  end
  return value
end

function love.load(arguments)
  local path = need(arguments[1], "Usage: love examples/love LEVEL.xml [INPUTS.jsonl [LAST_TICK]]")
  local level = need(ronda.load(path))
  world = need(level:world())
  if arguments[2] then
    recording = need(ronda.recording(need(io.open(arguments[2], "rb")):read("*a"), arguments[2]))
    last_tick = tonumber(arguments[3])
    note = "F5: save    F9: load"
  else
    intruder = need(level:first("intruder"), path .. ": the level has no intruder to play")
    need(world:tell("move", {name = "you", x = intruder:number("x"), y = intruder:number("y"),
                             layer = intruder:text("layer")}))
    world:step()
  end
end

local function held(...)
  return love.keyboard.isScancodeDown(...) and 1 or 0
end

-- The world is the only record of where the player is, so a snapshot is the whole saved game.
local function steer()
  local you = world:players()[1]
  local dx, dy = held("right", "d") - held("left", "a"), held("down", "s") - held("up", "w")
  if you.health == 0 then
    note = "Caught!    F9: load"
  elseif dx ~= 0 or dy ~= 0 then
    local stride = intruder:number("speed") * STEP / math.sqrt(dx * dx + dy * dy)
    local x, y = you.position.x, you.position.y
    x, y = world:slide(x, y, x + dx * stride, y + dy * stride, intruder:number("radius"), you.layer)
    world:tell("move", {name = you.name, x = x, y = y, layer = you.layer})
  end
end

local function step()
  if recording then
    need(recording:feed(world))
  else
    steer()
  end
  world:step()
  for _, event in ipairs(world:events()) do
    if event.type == "goal" then
      note = "Reached: " .. event.element:text("id")
    end
  end
end

function love.update(elapsed)
  if last_tick and world:tick() >= last_tick then
    print(world:hash())
    love.event.quit()
  elseif last_tick then
    for _ = 1, math.min(HURRY, last_tick - world:tick()) do
      step()
    end
  else
    backlog = math.min(backlog + elapsed, 0.25)
    while backlog >= STEP do
      backlog = backlog - STEP
      step()
    end
  end
end

function love.keypressed(key)
  if key == "space" and intruder then
    local you = world:players()[1]
    world:tell("noise", {x = you.position.x, y = you.position.y, layer = you.layer, radius = 160})
  elseif key == "f5" then
    saved, note = world:save(), "Saved"
  elseif key == "f9" and saved then
    need(world:restore(saved))
    note = "Loaded"
  elseif key == "escape" then
    love.event.quit()
  end
end

function love.draw()
  draw(world, note)
end
