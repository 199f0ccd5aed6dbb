-- Between C's values and Lua's. A `scope` is the object that was asked: a world, say.
local ffi = require "ffi"
local declared = require "ronda.declarations"

ffi.cdef(declared.c)
local C = ffi.load("ronda")

local values = {C = C, Element = {}, failure = ffi.new("RondaError")}
values.Element.__index = values.Element

function values.text(pointer)
  return pointer ~= nil and ffi.string(pointer) or nil
end

function values.address(pointer)
  return tonumber(ffi.cast("uintptr_t", pointer))
end

-- NaN, which the library gives for no answer, is nil.
function values.number(number)
  return number == number and number or nil
end

-- A level has one table for each element.
function values.element(pointer, level)
  if pointer == nil then
    return nil
  end
  local key = values.address(pointer)
  level.elements[key] = level.elements[key]
    or setmetatable({pointer = pointer, level = level}, values.Element)
  return level.elements[key]
end

local PLACES = 2 ^ 22 -- More than a world has.

-- A world has one handle for each enemy: for good while it exists, and then while a game holds it.
function values.enemy(handle, world)
  if handle.generation == 0 then
    return nil
  end
  local key = handle.generation * PLACES + handle.index
  local known = world.handles[key]
  if not known then
    known = ffi.new("RondaEnemy", handle)
    world.handles[key] = known
    if C.ronda_enemy_id(world.pointer, known) ~= nil then
      world.occupants[known.index] = known
    end
  end
  return known
end

-- Copies a value of a C type: a struct as a table, an enum as its word, "no enemy" as nil.
function values.copy(value, ctype, scope)
  if ctype == "char*" or ctype == "char[]" then
    return values.text(value)
  elseif ctype == "RondaElement*" then
    return values.element(value, scope.level)
  elseif ctype == "RondaEnemy" then
    return values.enemy(value, scope)
  elseif declared.words[ctype] then
    return declared.words[ctype][tonumber(value)]
  elseif declared.fields[ctype] then
    local fields = {}
    for name, field_type in pairs(declared.fields[ctype]) do
      fields[name] = values.copy(value[name], field_type, scope)
    end
    return fields
  elseif ctype == "bool" or ctype:find("%*$") then
    return value
  end
  return tonumber(value)
end

-- A list, from a C array.
function values.list(array, count, ctype, scope)
  local list = {}
  for i = 1, count do
    list[i] = values.copy(array[i - 1], ctype, scope)
  end
  return list
end

-- A list, from what `write(array, room)` puts in an array and counts.
function values.gather(ctype, scope, write)
  local room = 64
  while true do
    local array = ffi.new(ffi.typeof("$[?]", ffi.typeof(ctype)), room)
    local count = write(array, room)
    if count < room then
      return values.list(array, count, ctype, scope)
    end
    room = 2 * count
  end
end

local numbers = {}
for ctype, words in pairs(declared.words) do
  numbers[ctype] = {}
  for number, word in pairs(words) do
    numbers[ctype][word] = number
  end
end

function values.number_of(ctype, word)
  return numbers[ctype][word] or error(("%q is no %s"):format(tostring(word), ctype), 0)
end

-- The sum of a list of flags.
function values.bits_of(ctype, words)
  local bits = 0
  for _, word in ipairs(words) do
    bits = require("bit").bor(bits, values.number_of(ctype, word))
  end
  return bits
end

-- Sets a struct's fields from a table, whose strings must be kept from the collector meanwhile.
function values.fill(struct, ctype, fields)
  for name, value in pairs(fields or {}) do
    local field_type = declared.fields[ctype][name]
    if not field_type then
      error(("a %s has no field %q"):format(ctype, name), 0)
    end
    struct[name] = numbers[field_type] and values.number_of(field_type, value) or value
  end
  return struct
end

-- A struct that starts with its size.
function values.sized(ctype, fields)
  return values.fill(ffi.new(ctype, {size = ffi.sizeof(ctype)}), ctype, fields)
end

-- A method for a function that fills in a struct about an enemy, or the thing at an index.
function values.describer(describe, ctype)
  return function(scope, which)
    local struct = values.sized(ctype)
    return describe(scope.pointer, which, struct) and values.copy(struct, ctype, scope) or nil
  end
end

-- A method that lists the things at every index.
function values.lister(describe, ctype)
  local item_at = values.describer(describe, ctype)
  return function(scope)
    local list = {}
    repeat
      local item = item_at(scope, #list)
      list[#list + 1] = item
    until not item
    return list
  end
end

-- What a call returns that has put an error in `values.failure`.
function values.failed()
  local cause = values.copy(values.failure, "RondaError")
  cause.details = values.list(values.failure.details, 3, "char[]")
  return nil, cause.message, cause
end

function values.outcome(succeeded)
  if not succeeded then
    return values.failed()
  end
  return true
end

return values
