-- Plays a level for a second, and prints where everyone is.
local ronda = require "ronda"

local level = assert(ronda.load(arg[1]))
local world = assert(level:world())
assert(world:tell("move", {name = "hero", x = 40, y = 440}))
while world:tick() < ronda.TICKS_PER_SECOND do
  world:step()
end
for enemy, x, y, facing, state in world:enemies() do
  print(world:id(enemy), x, y, facing, state)
end
