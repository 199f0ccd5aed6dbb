-- Loading a level through a game's own XML parser, which a library without libxml2 needs.
local ffi = require "ffi"
local Level = require "ronda.level"
local values = require "ronda.values"

local C = values.C
local Reader = {}
Reader.__index = Reader

local function abandon(pointer)
  C.ronda_level_free(C.ronda_reader_finish(pointer, nil, nil))
end

local function pointer_of(reader)
  return reader.pointer or error("the reader has finished", 3)
end

function Reader.new()
  return setmetatable({pointer = ffi.gc(C.ronda_reader_new(Level.options), abandon)}, Reader)
end

-- These three return false once the level is refused. `attributes` has values by their names.
function Reader:open(name, attributes, line)
  local names = {}
  for attribute in pairs(attributes or {}) do
    names[#names + 1] = attribute
  end
  table.sort(names)
  self.texts = {} -- Kept from the collector.
  for i, attribute in ipairs(names) do
    self.texts[2 * i - 1], self.texts[2 * i] = attribute, tostring(attributes[attribute])
  end
  local texts = ffi.new("const char *[?]", #self.texts, self.texts)
  return C.ronda_reader_open(pointer_of(self), name, texts, #names, line or 0)
end

function Reader:text(text, line)
  return C.ronda_reader_text(pointer_of(self), text, line or 0)
end

function Reader:close()
  return C.ronda_reader_close(pointer_of(self))
end

-- For a fault that the parser found, with a code such as "malformed-xml".
function Reader:refuse(code, detail, line)
  local number = values.number_of("RondaErrorCode", code)
  C.ronda_reader_refuse(pointer_of(self), number, detail, line or 0)
end

function Reader:finish(name)
  local level = C.ronda_reader_finish(pointer_of(self), name, values.failure)
  ffi.gc(self.pointer, nil)
  self.pointer = nil
  return Level.wrap(level)
end

return Reader
