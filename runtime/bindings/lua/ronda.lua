-- libronda for LuaJIT. What can fail returns nil, a message, and the rest of the RondaError.
local declared = require "ronda.declarations"
local Level = require "ronda.level"
local memory = require "ronda.memory"
local net = require "ronda.net"
local values = require "ronda.values"

local C = values.C

local ronda = {
  -- The C API as it is, which takes each object's `pointer`.
  C = C,
  version = values.text(C.ronda_version()),
  -- The bytes that all objects hold, which `collectgarbage("count")` leaves out.
  memory = memory.in_use,
  -- A reader for your own XML parser to feed.
  reader = require("ronda.reader").new,
  -- Reads the text of an inputs file.
  recording = require("ronda.recording").parse,
  broadcast = net.Broadcast.new,
  replica = net.Replica.new,
}
for name, value in pairs(declared.constants) do
  ronda[name] = value
end

function ronda.load(path)
  return Level.wrap(C.ronda_level_load(path, Level.options, values.failure))
end

-- `name` stands for the file in messages.
function ronda.parse(xml, name)
  return Level.wrap(C.ronda_level_parse(xml, #xml, name, Level.options, values.failure))
end

-- 0xRRGGBB, for a legend of debug lines.
function ronda.mark_colour(mark)
  return C.ronda_mark_colour(values.number_of("RondaMark", mark))
end

return ronda
