-- libronda for LuaJIT. What can fail returns nil, a message, and the rest of the RondaError.
local ffi = require "ffi"
local declared = require "ronda.declarations"

ffi.cdef(declared.c)
local C = ffi.load("ronda")

-- The whole C API is in `ronda.C`, and each object has its `pointer`.
local ronda = {C = C, version = ffi.string(C.ronda_version())}
for name, value in pairs(declared.constants) do
  ronda[name] = value
end

local Level, Element, World, Recording = {}, {}, {}, {}
for _, class in ipairs{Level, Element, World, Recording} do
  class.__index = class
end

-- Between C's values and Lua's

local function text(pointer)
  return pointer ~= nil and ffi.string(pointer) or nil
end

local function element(pointer, level)
  return pointer ~= nil and setmetatable({pointer = pointer, level = level}, Element) or nil
end

-- Copies a value of a C type: a struct as a table, an enum as its word, "no enemy" as nil.
local function copy(value, ctype, level)
  if ctype == "char*" or ctype == "char[]" then
    return text(value)
  elseif ctype == "RondaElement*" then
    return element(value, level)
  elseif ctype == "RondaEnemy" then
    return value.generation ~= 0 and ffi.new("RondaEnemy", value) or nil
  elseif declared.words[ctype] then
    return declared.words[ctype][tonumber(value)]
  elseif declared.fields[ctype] then
    local fields = {}
    for name, field_type in pairs(declared.fields[ctype]) do
      fields[name] = copy(value[name], field_type, level)
    end
    return fields
  elseif ctype == "bool" then
    return value
  end
  return tonumber(value)
end

local function value_of(ctype, word)
  for value, known in pairs(declared.words[ctype]) do
    if known == word then
      return value
    end
  end
  error(("%q is no %s"):format(tostring(word), ctype), 3)
end

local function sized(ctype)
  return ffi.new(ctype, {size = ffi.sizeof(ctype)})
end

local failure = ffi.new("RondaError")

local function failed()
  local cause = copy(failure, "RondaError")
  cause.details = {text(failure.details[0]), text(failure.details[1]), text(failure.details[2])}
  return nil, cause.message, cause
end

local function outcome(succeeded)
  if not succeeded then
    return failed()
  end
  return true
end

-- Memory

local in_use, allocator = ffi.new("size_t[1]"), ffi.new("RondaAllocator")
C.ronda_allocator_count(allocator, in_use)

-- The bytes that levels, worlds and recordings hold, which collectgarbage("count") leaves out.
function ronda.memory()
  return tonumber(in_use[0])
end

-- Has the collector work as if Lua had allocated what the library has since the last time.
local charged = 0
local function charge_collector()
  local is_stopped = select(2, pcall(collectgarbage, "isrunning")) == false
  if ronda.memory() > charged and not is_stopped then
    collectgarbage("step", math.ceil((ronda.memory() - charged) / 1024))
  end
  charged = ronda.memory()
end

-- A finalizer that held its own pointer would keep it for ever, and a cast makes no copy.
local function copy_of(pointer)
  return ffi.new(ffi.typeof(pointer), pointer)
end

-- Wraps a pointer from C. `release` runs once: at `free`, or when the pointer is collected.
local function own(object, class, release)
  local address = copy_of(object.pointer)
  local is_held = true
  local function let_go()
    if is_held then
      is_held = false
      release(address)
      charged = math.min(charged, ronda.memory())
    end
  end
  ffi.gc(object.pointer, let_go)
  object.let_go = let_go
  charge_collector()
  return setmetatable(object, class)
end

-- From now on every use of the object raises an error, but for freeing it again.
local function forget(object, noun)
  object.pointer, object.level = nil, nil
  setmetatable(object, {__index = function(_, key)
    return key == "free" and function() end or error(("the %s has been freed"):format(noun), 2)
  end})
end

-- Levels

local level_options = sized("RondaLevelOptions")
level_options.allocator = allocator

local function new_level(pointer)
  if pointer == nil then
    return failed()
  end
  -- Finalizers run in any order, so the last of the level and its worlds frees it.
  local users = {count = 1}
  local address = copy_of(pointer)
  function users.leave()
    users.count = users.count - 1
    if users.count == 0 then
      C.ronda_level_free(address)
    end
  end
  return own({pointer = pointer, users = users}, Level, users.leave)
end

local function forget_if_unused(level)
  if level.users.count == 0 then
    forget(level, "level")
  end
end

function ronda.load(path)
  return new_level(C.ronda_level_load(path, level_options, failure))
end

-- `name` stands for the file in messages.
function ronda.parse(xml, name)
  return new_level(C.ronda_level_parse(xml, #xml, name, level_options, failure))
end

-- Frees the level once its worlds are freed too.
function Level:free()
  self.let_go()
  forget_if_unused(self)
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

-- for wall in level:each("wall") do
function Level:each(kind)
  return function(_, last)
    if last then
      return last:next()
    end
    return self:first(kind)
  end
end

-- Asking the level raises an error if it has been freed.
local function pointer_of(thing)
  return thing.level.pointer and thing.pointer
end

function Element:__eq(other)
  return getmetatable(self) == getmetatable(other) and self.pointer == other.pointer
end

function Element:child(kind)
  return element(C.ronda_element_child(pointer_of(self), kind), self.level)
end

function Element:next()
  return element(C.ronda_element_next(pointer_of(self)), self.level)
end

function Element:number(attribute)
  local number = C.ronda_element_number(pointer_of(self), attribute)
  return number == number and number or nil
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

-- Worlds

function Level:world(seed)
  local options = sized("RondaWorldOptions")
  options.seed = seed or 0
  local pointer = C.ronda_world_new(self.pointer, options, failure)
  if pointer == nil then
    return failed()
  end
  self.users.count = self.users.count + 1
  return own({pointer = pointer, level = self}, World, function(world)
    C.ronda_world_free(world)
    self.users.leave()
    forget_if_unused(self)
  end)
end

-- Frees the world now, rather than when it is collected.
function World:free()
  self.let_go()
  forget(self, "world")
end

function World:step()
  C.ronda_world_step(self.pointer)
end

function World:seek(tick)
  return C.ronda_world_seek(self.pointer, tick)
end

function World:tick()
  return tonumber(C.ronda_world_tick(self.pointer))
end

-- Sixteen hexadecimal digits, as `ronda simulate --hash` prints.
function World:hash()
  return require("bit").tohex(C.ronda_world_hash(self.pointer))
end

-- The fields of an input, with x and y for its position, and its value as a level would state it.
local function flatten(fields)
  local flat = {}
  for name, value in pairs(fields) do
    if name == "position" then
      flat.x, flat.y = value.x or value[1], value.y or value[2]
    elseif name == "value" and type(value) == "number" then
      flat.value = ("%.17g"):format(value)
    elseif name == "value" and type(value) == "boolean" then
      flat.value = tostring(value)
    else
      flat[name] = value
    end
  end
  return flat
end

-- The input being told, whose strings the collector must leave until the call is over.
local telling = {}

-- world:tell("move", {name = "p1", x = 40, y = 440}), with the fields of a RondaInput.
function World:tell(kind, fields)
  local input, numbers = sized("RondaInput"), 0
  input.type = value_of("RondaInputType", kind)
  telling.fields = flatten(fields or {})
  for name, value in pairs(telling.fields) do
    local holder = (name == "x" or name == "y") and input.position or input
    holder[name] = value
  end
  for bit, name in pairs(declared.words.RondaInputNumber) do
    numbers = numbers + (telling.fields[name] and bit or 0)
  end
  local lacking = text(C.ronda_input_lacks(input, numbers))
  if lacking then
    error(("%q needs the field %q"):format(kind, lacking), 2)
  end
  return outcome(C.ronda_world_tell(self.pointer, input, failure))
end

function World:save()
  local size = C.ronda_world_save(self.pointer, nil, 0)
  local bytes = ffi.new("char[?]", size)
  C.ronda_world_save(self.pointer, bytes, size)
  return ffi.string(bytes, size)
end

function World:restore(snapshot)
  return outcome(C.ronda_world_restore(self.pointer, snapshot, #snapshot, failure))
end

local function next_enemy(world, last)
  local enemies = C.ronda_world_enemies(world.pointer)
  for i = last and last.index + 1 or 0, enemies.count - 1 do
    if enemies.handles[i].generation ~= 0 then
      return ffi.new("RondaEnemy", enemies.handles[i]), enemies.positions[i].x,
        enemies.positions[i].y, enemies.facings[i], declared.words.RondaState[enemies.states[i]],
        enemies.heights[i]
    end
  end
end

-- for enemy, x, y, facing, state, height in world:enemies() do
function World:enemies()
  return next_enemy, self
end

-- A list of tables, with the fields of a RondaEvent.
function World:events()
  local count, list = ffi.new("int32_t[1]"), {}
  local events = C.ronda_world_events(self.pointer, count)
  for i = 1, count[0] do
    list[i] = copy(events[i - 1], "RondaEvent", self.level)
  end
  return list
end

function World:id(enemy)
  return text(C.ronda_enemy_id(self.pointer, enemy))
end

function World:layer(enemy)
  return text(C.ronda_enemy_layer(self.pointer, enemy))
end

function World:type(enemy)
  return element(C.ronda_enemy_type(self.pointer, enemy), self.level)
end

function World:setting(enemy, name)
  local number = C.ronda_enemy_setting(self.pointer, enemy, name)
  return number == number and number or nil
end

local function describer(name, ctype)
  return function(world, which)
    local struct = sized(ctype)
    return C[name](world.pointer, which, struct) and copy(struct, ctype, world.level) or nil
  end
end

local function lister(describe)
  return function(world)
    local list = {}
    repeat
      local item = describe(world, #list)
      list[#list + 1] = item
    until not item
    return list
  end
end

World.mind = describer("ronda_enemy_mind", "RondaMind")
World.patrol = describer("ronda_enemy_patrol", "RondaPatrol")
World.players = lister(describer("ronda_world_player", "RondaPlayer"))
World.missiles = lister(describer("ronda_world_missile", "RondaMissile"))
World.hazards = lister(describer("ronda_world_hazard", "RondaHazard"))
World.structures = lister(describer("ronda_world_structure", "RondaStructure"))
World.waves = lister(describer("ronda_world_wave", "RondaWave"))

function World:is_open(door)
  return C.ronda_world_door_is_open(self.pointer, pointer_of(door))
end

local Vector = ffi.typeof("RondaVector")

function World:has_layer(name)
  return C.ronda_world_has_layer(self.pointer, name)
end

local function check_layer(world, name)
  if not world:has_layer(name) then
    error(("the level has no layer %q"):format(name), 3)
  end
end

function World:slide(x, y, to_x, to_y, radius, layer)
  check_layer(self, layer)
  local place = C.ronda_world_slide(self.pointer, layer, Vector(x, y), Vector(to_x, to_y), radius)
  return place.x, place.y
end

function World:look(x, y, to_x, to_y, layer)
  check_layer(self, layer)
  local place = C.ronda_world_look(self.pointer, layer, Vector(x, y), Vector(to_x, to_y))
  return place.x, place.y
end

-- Inputs files

function ronda.recording(lines, name)
  local pointer = C.ronda_recording_parse(lines, #lines, name, allocator, failure)
  if pointer == nil then
    return failed()
  end
  return own({pointer = pointer}, Recording, C.ronda_recording_free)
end

function Recording:free()
  self.let_go()
  forget(self, "recording")
end

-- Tells the world the inputs of its next tick.
function Recording:feed(world)
  return outcome(C.ronda_recording_feed(self.pointer, world.pointer, failure))
end

return ronda
