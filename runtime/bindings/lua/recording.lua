-- Playing an inputs file.
local behaviour = require "ronda.behaviour"
local memory = require "ronda.memory"
local values = require "ronda.values"

local C, failure = values.C, values.failure
local Recording = memory.class("recording", C.ronda_recording_free)

function Recording.parse(lines, name)
  local pointer = C.ronda_recording_parse(lines, #lines, name, memory.allocator, failure)
  return Recording.own{pointer = pointer}
end

-- Tells the world the inputs of its next tick.
function Recording:feed(world)
  return values.outcome(C.ronda_recording_feed(self.pointer, behaviour.to_change(world), failure))
end

return Recording
