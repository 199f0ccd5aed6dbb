-- module.lua INPUTS TICKS HASH: tests the Lua module, in a folder that holds boss.xml and bad.xml.
local ffi = require "ffi"
local ronda = require "ronda"

local YARD = arg[0]:gsub("module.lua$", "yard.xml")
local tests = {}

local function same(expected, ...)
  assert(#expected == select("#", ...), "the number of values differs")
  for i, value in ipairs(expected) do
    local actual = select(i, ...)
    assert(actual == value, ("expected %s, not %s"):format(value, actual))
  end
end

local function refused(code, pattern, result, message, cause)
  assert(result == nil, "it was not refused")
  assert(message:find(pattern), message)
  same({code}, cause.code)
  return cause
end

local function yard()
  local world = assert(assert(ronda.load(YARD)):world())
  world:step()
  return world, world:enemies()(world)
end

local function play(world, last)
  local recording = assert(ronda.recording(assert(io.open(arg[1], "rb")):read("*a"), arg[1]))
  while world:tick() < last do
    assert(recording:feed(world))
    world:step()
  end
  return world
end

function tests.a_snapshot_of_the_boss_fight_goes_on_to_the_hash_of_the_command_line()
  local saved = play(assert(ronda.load("boss.xml")):world(), 2000):save()
  local world = assert(ronda.load("boss.xml")):world()
  assert(world:restore(saved))
  same({2000}, world:tick())
  same({arg[3]}, play(world, tonumber(arg[2])):hash())
end

function tests.a_cut_or_foreign_snapshot_is_refused_and_changes_nothing()
  local world = yard()
  local hash = world:hash()
  for _, bytes in ipairs{"", world:save():sub(1, -2), ronda.load("boss.xml"):world():save()} do
    local restored, message = world:restore(bytes)
    assert(not restored and message:find("snapshot"), message)
    same({hash}, world:hash())
  end
end

function tests.bad_files_and_inputs_are_errors_that_name_their_cause()
  local cause = refused("unknown-attribute", "^bad.xml:3: ", ronda.load("bad.xml"))
  same({3, "wiat"}, cause.line, cause.details[1])
  refused("unreadable-file", "^absent.xml: ", ronda.load("absent.xml"))
  refused("cut-off-file", "^cut:1: ", ronda.parse('<level version="1"><nodes>', "cut"))
  refused("unknown-input", "^run:1: .*mvoe", ronda.recording('{"tick": 0, "do": "mvoe"}', "run"))
  local world = yard()
  refused("unknown-name", "hatch", world:tell("open", {name = "hatch"}))
  assert(select(2, pcall(world.tell, world, "mvoe", {})):find("mvoe"))
  assert(select(2, pcall(world.tell, world, "move", {nmae = "p"})):find("nmae"))
end

function tests.a_level_gives_what_the_designer_put_in_it()
  local level = assert(ronda.load(YARD))
  same({0, 0, 400, 200}, level:bounds())
  local ids = {}
  for wall in level:each("wall") do
    ids[#ids + 1] = wall:text("id")
  end
  same({"north", "east"}, unpack(ids))
  same({0, 50, 200, 50}, unpack(level:first("wall"):points()))
  local node = level:find("node", "Zoë")
  same({10, "¡Alto! & more"}, node:number("x"), node:property("says"))
  same({"says"}, node:child("property"):text("name"))
  assert(node == level:first("node") and not level:find("node", "c") and not node:number("id"))
end

function tests.a_world_gives_its_enemies_and_events()
  local world, guard = yard()
  local arrival = world:events()[#world:events() - 1]
  same({"arrive", "Zoë", "Zoë"}, arrival.type, world:id(arrival.enemy), arrival.element:text("id"))
  assert(world:seek(60))
  same({40, 100, 0, "patrol", 0}, select(2, world:enemies()(world)))
  same({"guard", 30, ""}, world:type(guard):text("id"), world:setting(guard, "speed"),
       world:layer(guard))
  same({false, 480}, world:patrol(guard).waiting, world:patrol(guard).lap)
  assert(not world:mind(ffi.new("RondaEnemy")) and not world:setting(guard, "sped"))
end

function tests.inputs_reach_the_world()
  local world, guard = yard()
  local gate = world.level:first("door")
  same({300, 100}, world:look(100, 100, 400, 100))
  assert(world:slide(250, 100, 350, 100, 10) <= 290 and not world:is_open(gate))
  assert(world:tell("open", {name = "gate"}))
  assert(world:tell("move", {name = "René", x = 90, y = 101}))
  for _ = 1, 20 do
    world:step()
  end
  local player = world:players()[1]
  same({1, "René", 90, 101}, #world:players(), player.name, player.position.x, player.position.y)
  same({true, "chase", "René"}, world:is_open(gate), world:mind(guard).state,
       world:mind(guard).target)
end

function tests.a_world_or_an_element_keeps_its_level_from_the_collector()
  local world = yard()
  local wall = assert(ronda.load(YARD)):first("wall")
  for _ = 1, 20 do
    assert(ronda.load("boss.xml")):world()
    collectgarbage()
  end
  assert(world:seek(60))
  same({"north", 40}, wall:text("id"), (select(2, world:enemies()(world))))
end

function tests.words_are_those_of_the_command_line()
  local words = require("ronda.declarations").words
  for enum, name_of in pairs{
    RondaState = ronda.C.ronda_state_name, RondaReason = ronda.C.ronda_reason_name,
    RondaEventType = ronda.C.ronda_event_name, RondaInputType = ronda.C.ronda_input_name,
  } do
    for value, word in pairs(words[enum]) do
      same({word}, name_of(value) ~= nil and ffi.string(name_of(value)))
    end
  end
end

local passed = true
for name, test in pairs(tests) do
  local succeeded, trace = xpcall(test, debug.traceback)
  print(name, succeeded and "ok" or trace)
  passed = passed and succeeded
end
os.exit(passed, true)
