-- What the library calls back: a game's own behaviour, and debug lines. LuaJIT has few places for
-- callbacks and never collects them, so one of each kind serves every world.
local ffi = require "ffi"
local values = require "ronda.values"

local C = values.C
local behaviour = {}

local extended = setmetatable({}, {__mode = "v"}) -- The worlds that have behaviours, by address.

-- The pointer, for a call that changes the world.
function behaviour.to_change(world)
  if world.is_running then
    error("a behaviour may read its world, but not change it", 3)
  end
  return world.pointer
end

-- Makes a call in which enemies take their turns. An error cannot unwind through the library, so
-- the first that a behaviour raises waits until the call is over.
function behaviour.run(world, call, ...)
  local pointer = behaviour.to_change(world)
  world.is_running = true
  local succeeded, result = pcall(call, pointer, ...)
  local raised = world.raised
  world.is_running, world.raised = false, nil
  if raised or not succeeded then
    error(raised or result, 0)
  end
  return result
end
jit.off(behaviour.run) -- Compiled code may not be called back.

-- A callback cannot take a struct, but a handle is passed as a 64-bit number is.
local passed = ffi.new("union { uint64_t bits; RondaEnemy handle; }")

local function ask(world, behave, bits, value, intent)
  passed.bits = bits
  local wish = values.copy(intent, "RondaIntent", world)
  local outcome = behave(world, values.enemy(passed.handle, world), wish, value)
  values.fill(intent, "RondaIntent", wish)
  return values.number_of("RondaOutcome", outcome or "failed")
end

local function on_behave(context, pointer, bits, value, intent)
  local world = extended[values.address(pointer)]
  local behave = world.behaviours[values.address(context)]
  local succeeded, result = pcall(ask, world, behave, bits, value, intent)
  world.raised = world.raised or not succeeded and (result or "a behaviour failed")
  return succeeded and result or C.RONDA_OUTCOME_FAILED
end

local behave_callback = ffi.cast("RondaBehave", ffi.cast(
  "RondaOutcome (*)(void *, const RondaWorld *, uint64_t, double, RondaIntent *)", on_behave))

-- world:extend("state", behave, {state = "chase"}), with the fields of a RondaExtension.
function behaviour.extend(world, socket, behave, fields)
  assert(type(behave) == "function", "a behaviour is a function")
  local pointer, extension = behaviour.to_change(world), values.sized("RondaExtension", fields)
  extended[values.address(pointer)] = world
  table.insert(world.behaviours, behave)
  values.fill(extension, "RondaExtension", {
    socket = socket, behave = behave_callback, context = ffi.cast("void *", #world.behaviours),
  })
  return values.outcome(C.ronda_world_extend(pointer, extension, values.failure))
end
jit.off(behaviour.extend) -- Compiled code might drop `fields` before its strings are read.

local drawn

local draw_callback = ffi.cast("RondaDraw", function(_, line)
  drawn[#drawn + 1] = values.copy(line, "RondaLine")
end)

-- world:lines(enemy, "path", "rays") gives a list of tables, with the fields of a RondaLine.
function behaviour.lines(world, enemy, ...)
  local views = values.bits_of("RondaView", {...})
  drawn = {}
  return C.ronda_enemy_draw(world.pointer, enemy, views, draw_callback, nil) and drawn or nil
end
jit.off(behaviour.lines)

return behaviour
