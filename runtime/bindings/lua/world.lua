-- A level in play: step it, tell it what the players do, and read what came of it.
local ffi = require "ffi"
local behaviour = require "ronda.behaviour"
local declared = require "ronda.declarations"
local memory = require "ronda.memory"
local values = require "ronda.values"

local C, failure, element, text = values.C, values.failure, values.element, values.text
local to_change = behaviour.to_change
local Vector, Point = ffi.typeof("RondaVector"), ffi.typeof("RondaPoint")
local World = memory.class("world", C.ronda_world_free)

function World.new(level, seed)
  local options = values.sized("RondaWorldOptions", {seed = seed})
  return World.own({
    pointer = C.ronda_world_new(level.pointer, options, failure), level = level,
    handles = setmetatable({}, {__mode = "v"}), occupants = {}, behaviours = {},
  }, level)
end

-- Frees it now, or once its broadcasts are freed. The other objects have this too.
function World:free()
  to_change(self)
  memory.free(self)
end

function World:step()
  behaviour.run(self, C.ronda_world_step)
end

-- Runs the ticks that come due in a frame's seconds, and gives their number.
function World:advance(seconds)
  return behaviour.run(self, C.ronda_world_advance, seconds)
end

function World:blend()
  return C.ronda_world_blend(self.pointer)
end

function World:seek(tick)
  return behaviour.run(self, C.ronda_world_seek, tick)
end

function World:seeks_at_once()
  return C.ronda_world_seeks_at_once(self.pointer)
end

function World:tick()
  return tonumber(C.ronda_world_tick(self.pointer))
end

-- Sixteen hexadecimal digits, as `ronda simulate --hash` prints.
function World:hash()
  return require("bit").tohex(C.ronda_world_hash(self.pointer))
end

World.extend = behaviour.extend
World.lines = behaviour.lines

-- Inputs

-- The fields of an input, with x and y for its position, and its value as a level would state it.
local function flatten(fields)
  local flat = {}
  for name, value in pairs(fields) do
    if name == "position" then
      flat.x, flat.y = value.x or value[1], value.y or value[2]
      flat.z = fields.z or type(value) == "table" and (value.z or value[3]) or nil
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
  local input, numbers = values.sized("RondaInput", {type = kind}), 0
  telling.fields = flatten(fields or {})
  for name, value in pairs(telling.fields) do
    local axis = declared.input_axes[name]
    if axis then
      input[axis[1]][axis[2]] = value
    else
      values.fill(input, "RondaInput", {[name] = value})
    end
  end
  input.has_visibility = telling.fields.visibility ~= nil
  for bit, word in pairs(declared.words.RondaInputNumber) do
    numbers = numbers + (telling.fields[word:gsub("-", "_")] and bit or 0)
  end
  local lacking = text(C.ronda_input_lacks(input, numbers))
  if lacking then
    error(("%q needs the field %q"):format(kind, lacking), 2)
  end
  return values.outcome(C.ronda_world_tell(to_change(self), input, failure))
end

-- Snapshots

-- A snapshot, as a string.
function World:save()
  local size = C.ronda_world_save(self.pointer, nil, 0)
  local bytes = ffi.new("char[?]", size)
  C.ronda_world_save(self.pointer, bytes, size)
  return ffi.string(bytes, size)
end

function World:restore(snapshot)
  return values.outcome(C.ronda_world_restore(to_change(self), snapshot, #snapshot, failure))
end

-- Goes on in an edited version of its level.
function World:reload(level)
  if not C.ronda_world_reload(to_change(self), level.pointer, failure) then
    return values.failed()
  end
  self.level = level
  memory.depend(self.life, level)
  return true
end

World.changes = values.lister(C.ronda_world_change, "RondaChange")

-- Enemies

local function next_enemy(world, last)
  local enemies = C.ronda_world_enemies(world.pointer)
  local positions, facings, heights = enemies.positions, enemies.facings, enemies.heights
  if not world.is_running then
    positions, facings = enemies.blended_positions, enemies.blended_facings
    heights = enemies.blended_heights
  end
  for i = last and last.index + 1 or 0, enemies.count - 1 do
    if enemies.handles[i].generation ~= 0 then
      return values.enemy(enemies.handles[i], world), positions[i].x, positions[i].y, facings[i],
        declared.words.RondaState[enemies.states[i]], heights[i]
    end
  end
end

-- An iterator, as in `for enemy, x, y, facing, state, height in world:enemies() do`.
-- After an advance, the numbers are blended for drawing. A behaviour, which must not depend on the
-- frame rate, gets the tick's own.
function World:enemies()
  return next_enemy, self
end

-- The RondaEnemies itself, with no copying. Its arrays count from 0.
function World:arrays()
  return C.ronda_world_enemies(self.pointer)
end

-- What the arrays hold for one enemy, as a table: its position, facing, state and so on.
function World:enemy(enemy)
  if not self:id(enemy) then
    return nil
  end
  local arrays, row = self:arrays(), {}
  for name, array in pairs(declared.enemy_arrays) do
    row[array.singular] = values.copy(arrays[name][enemy.index], array.item, self)
  end
  return row
end

-- This and the six calls after it give nil for a stale handle.
function World:id(enemy)
  return text(C.ronda_enemy_id(self.pointer, enemy))
end

function World:layer(enemy)
  return text(C.ronda_enemy_layer(self.pointer, enemy))
end

function World:type(enemy)
  return element(C.ronda_enemy_type(self.pointer, enemy), self.level)
end

function World:spawn(enemy)
  return element(C.ronda_enemy_spawn(self.pointer, enemy), self.level)
end

function World:setting(enemy, name)
  return values.number(C.ronda_enemy_setting(self.pointer, enemy, name))
end

World.mind = values.describer(C.ronda_enemy_mind, "RondaMind")
World.patrol = values.describer(C.ronda_enemy_patrol, "RondaPatrol")

-- Its threat table, as a list of {name = …, amount = …}.
function World:threats(enemy)
  local amount, list = ffi.new("double[1]"), {}
  repeat
    local name = text(C.ronda_enemy_threat(self.pointer, enemy, #list, amount))
    list[#list + 1] = name and {name = name, amount = amount[0]}
  until not name
  return list
end

-- The next corners of the way that it is walking off the rails.
function World:way(enemy)
  return values.gather("RondaVector", self, function(corners, room)
    return C.ronda_enemy_way(self.pointer, enemy, corners, room)
  end)
end

function World:way_3d(enemy)
  return values.gather("RondaPoint", self, function(corners, room)
    return C.ronda_enemy_way_3d(self.pointer, enemy, corners, room)
  end)
end

-- The field of play

-- A list of tables, with the fields of a RondaEvent.
function World:events()
  local count = ffi.new("int32_t[1]")
  local events = C.ronda_world_events(self.pointer, count)
  return values.list(events, count[0], "RondaEvent", self)
end

-- A list of tables, as are the next four.
World.players = values.lister(C.ronda_world_player, "RondaPlayer")
World.missiles = values.lister(C.ronda_world_missile, "RondaMissile")
World.hazards = values.lister(C.ronda_world_hazard, "RondaHazard")
World.structures = values.lister(C.ronda_world_structure, "RondaStructure")
World.waves = values.lister(C.ronda_world_wave, "RondaWave")

function World:is_open(door)
  assert(door.level == self.level, "the door is of another level")
  return C.ronda_world_door_is_open(self.pointer, door.pointer)
end

function World:is_lit(lamp)
  assert(lamp.level == self.level, "the lamp is of another level")
  return C.ronda_world_lamp_is_lit(self.pointer, lamp.pointer)
end

function World:has_layer(name)
  return C.ronda_world_has_layer(self.pointer, name)
end

local function check_layer(world, name)
  if not world:has_layer(name) then
    error(("the level has no layer %q"):format(name), 3)
  end
end

-- Gives x and y. Here and below, the layer is optional.
function World:slide(x, y, to_x, to_y, radius, layer)
  check_layer(self, layer)
  local place = C.ronda_world_slide(self.pointer, layer, Vector(x, y), Vector(to_x, to_y), radius)
  return place.x, place.y
end

-- Gives x and y.
function World:look(x, y, to_x, to_y, layer)
  check_layer(self, layer)
  local place = C.ronda_world_look(self.pointer, layer, Vector(x, y), Vector(to_x, to_y))
  return place.x, place.y
end

-- Questions

function World:find(id)
  return values.enemy(C.ronda_world_find(self.pointer, id), self)
end

-- The bodies that reach into a circle, nearest first. A mask is a list such as {"enemies"}, and is
-- all bodies if left out.
function World:within(x, y, radius, mask, layer)
  check_layer(self, layer)
  local bits = values.bits_of("RondaMask", mask or {"enemies", "players", "structures"})
  return values.gather("RondaNeighbour", self, function(found, room)
    return C.ronda_world_within(self.pointer, layer, Vector(x, y), radius, bits, found, room)
  end)
end

-- The level's intruder a tick later, with the fields of a RondaIntruder; for nil, at its start. Nil
-- if the level has none. `controls` has those of a RondaControls.
function World:steer(now, controls)
  check_layer(self, now and now.layer)
  local intruder = values.sized("RondaIntruder", now)
  return C.ronda_world_steer(self.pointer, intruder, values.sized("RondaControls", controls),
    intruder) and values.copy(intruder, "RondaIntruder", self) or nil
end

-- What a ray hits first, with the fields of a RondaHit; or nil. The mask is {"opaque"} if left out.
function World:cast(x, y, to_x, to_y, mask, layer)
  check_layer(self, layer)
  local hit, bits = values.sized("RondaHit"), values.bits_of("RondaMask", mask or {"opaque"})
  return C.ronda_world_cast(self.pointer, layer, Vector(x, y), Vector(to_x, to_y), bits, hit)
    and values.copy(hit, "RondaHit", self) or nil
end

-- A list of waypoints, which is empty if there is no path. `how` may have `enemy`, `radius`,
-- `layer` and `to_layer`.
function World:path(x, y, to_x, to_y, how)
  how = how or {}
  local enemy, to_layer = how.enemy or ffi.new("RondaEnemy"), how.to_layer or how.layer
  check_layer(self, how.layer)
  check_layer(self, to_layer)
  return values.gather("RondaWaypoint", self, function(points, room)
    return C.ronda_world_path(self.pointer, enemy, how.radius or 0, how.layer, Vector(x, y),
      to_layer, Vector(to_x, to_y), points, room)
  end)
end

-- The same in space

-- Gives x, y and z, as do `throw` and `look_3d`.
function World:slide_3d(x, y, z, to_x, to_y, radius, layer)
  check_layer(self, layer)
  local feet = C.ronda_world_slide_3d(self.pointer, layer, Point(x, y, z), Vector(to_x, to_y),
    radius)
  return feet.x, feet.y, feet.z
end

function World:throw(x, y, z, to_x, to_y, to_z, layer)
  check_layer(self, layer)
  local place = C.ronda_world_throw(self.pointer, layer, Point(x, y, z), Point(to_x, to_y, to_z))
  return place.x, place.y, place.z
end

function World:look_3d(x, y, z, to_x, to_y, to_z, layer)
  check_layer(self, layer)
  local place = C.ronda_world_look_3d(self.pointer, layer, Point(x, y, z), Point(to_x, to_y, to_z))
  return place.x, place.y, place.z
end

function World:light(x, y, z, layer)
  check_layer(self, layer)
  return C.ronda_world_light(self.pointer, layer, Point(x, y, z or 0))
end

function World:within_3d(x, y, z, radius, mask, layer)
  check_layer(self, layer)
  local bits = values.bits_of("RondaMask", mask or {"enemies", "players", "structures"})
  return values.gather("RondaNeighbour", self, function(found, room)
    return C.ronda_world_within_3d(self.pointer, layer, Point(x, y, z), radius, bits, found, room)
  end)
end

function World:cast_3d(x, y, z, to_x, to_y, to_z, mask, layer)
  check_layer(self, layer)
  local hit, bits = values.sized("RondaHit"), values.bits_of("RondaMask", mask or {"opaque"})
  return C.ronda_world_cast_3d(self.pointer, layer, Point(x, y, z), Point(to_x, to_y, to_z), bits,
    hit) and values.copy(hit, "RondaHit", self) or nil
end

function World:path_3d(x, y, z, to_x, to_y, to_z, how)
  how = how or {}
  local enemy, to_layer = how.enemy or ffi.new("RondaEnemy"), how.to_layer or how.layer
  check_layer(self, how.layer)
  check_layer(self, to_layer)
  return values.gather("RondaWaypoint", self, function(points, room)
    return C.ronda_world_path_3d(self.pointer, enemy, how.radius or 0, how.layer, Point(x, y, z),
      to_layer, Point(to_x, to_y, to_z), points, room)
  end)
end

return World
