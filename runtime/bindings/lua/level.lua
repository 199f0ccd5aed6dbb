-- A level, and what the designer put in it.
local ffi = require "ffi"
local memory = require "ronda.memory"
local values = require "ronda.values"
local World = require "ronda.world"

local C, Element, element, text = values.C, values.Element, values.element, values.text
local Level = memory.class("level", C.ronda_level_free)

Level.options = values.sized("RondaLevelOptions", {allocator = memory.allocator})

function Level.wrap(pointer)
  return Level.own{pointer = pointer, elements = {}}
end

-- Left, top, right, bottom.
function Level:bounds()
  local least, most = ffi.new("RondaVector"), ffi.new("RondaVector")
  C.ronda_level_bounds(self.pointer, least, most)
  return least.x, least.y, most.x, most.y
end

function Level:first(kind)
  return element(C.ronda_level_first(self.pointer, kind), self)
end

function Level:find(kind, id)
  return element(C.ronda_level_find(self.pointer, kind, id), self)
end

-- An iterator, as in `for wall in level:each("wall") do`.
function Level:each(kind)
  return function(_, last)
    if last then
      return last:next()
    end
    return self:first(kind)
  end
end

-- A new world. The seed is optional.
Level.world = World.new

-- Asking the level raises an error if it has been freed.
local function pointer_of(thing)
  return thing.level.pointer and thing.pointer
end

function Element:child(kind)
  return element(C.ronda_element_child(pointer_of(self), kind), self.level)
end

function Element:next()
  return element(C.ronda_element_next(pointer_of(self)), self.level)
end

function Element:number(attribute)
  return values.number(C.ronda_element_number(pointer_of(self), attribute))
end

function Element:text(attribute)
  return text(C.ronda_element_text(pointer_of(self), attribute))
end

function Element:property(name)
  return text(C.ronda_element_property(pointer_of(self), name))
end

-- {x1, y1, x2, y2, …}, as LÖVE draws them.
function Element:points()
  local count, flat = ffi.new("int32_t[1]"), {}
  local points = C.ronda_element_points(pointer_of(self), count)
  for i = 0, count[0] - 1 do
    flat[2 * i + 1], flat[2 * i + 2] = points[i].x, points[i].y
  end
  return flat
end

return Level
