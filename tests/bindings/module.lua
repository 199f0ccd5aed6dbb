-- module.lua INPUTS TICKS HASH: tests the Lua module, in the folder that support.py fills.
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

local function raises(pattern, ...)
  local succeeded, message = pcall(...)
  assert(not succeeded and message:find(pattern), message)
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

function tests.a_world_goes_on_in_an_edited_level_and_tells_what_changed()
  local function posts(ids)
    local nodes = ids:gsub("%a", '<node id="%0" x="0" y="0" next="%0" spawn="true"/>')
    return assert(ronda.parse('<level version="1"><nodes>' .. nodes .. "</nodes></level>"))
  end
  local first = posts("ab")
  local world = first:world()
  world:seek(30)
  assert(world:reload(posts("b")))
  first:free()
  collectgarbage()
  local change = world:changes()[1]
  same({30, "removed", "enemy", "a"}, world:tick(), change.type, change.kind, change.id)
  refused("foreign-snapshot", "another level", world:reload(posts("c")))
  same({"b"}, world:spawn(world:arrays().handles[0]):text("id"))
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
  same({300, 100, 7}, world:look_3d(200, 100, 5, 400, 100, 9))
  same({250, 110, 0}, world:slide_3d(250, 100, 9, 250, 110, 5))
  local hero = world:steer(world:steer(), {way = {x = 0, y = 5}})
  same({250, 151, false}, hero.position.x, hero.position.y, hero.airborne)
  same({250, 60, 0}, world:throw(250, 100, 0, 250, 60, 0))
  local above = world:cast_3d(10, 100, 50, 10, 100, 0, {"enemies"})
  same({16, 1}, above.z, above.normal_z)
  same({0, 1}, #world:within_3d(10, 100, 50, 30), #world:within_3d(10, 100, 50, 35))
  same({2, 0}, #world:path_3d(10, 100, 0, 90, 100, 0), #world:way_3d(guard))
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

function tests.a_player_crouches_unseen_by_a_lamp()
  local world = assert(assert(ronda.load((YARD:gsub("yard.xml$", "dusk.xml")))):world())
  local lamp = world.level:first("lamp")
  assert(world:tell("move", {name = "p1", x = 30, y = 0, stance = "crouch", visibility = 0}))
  world:step()
  local guard, player = world:enemies()(world), world:players()[1]
  same({"patrol", true, 1}, world:mind(guard).state, player.crouching, player.light)
  same({true, 1}, world:is_lit(lamp), world:light(50, 0))
  assert(world:tell("signal", {name = "off"}) and world:tell("move", {name = "p1", x = 30, y = 0}))
  world:step()
  same({"chase", false, 0.25}, world:mind(guard).state, world:is_lit(lamp), world:light(50, 0))
end

function tests.a_game_spawns_places_pushes_orders_and_removes_an_enemy()
  local world = yard()
  local function after(kind, fields)
    fields.name = "ghost"
    assert(world:tell(kind, fields))
    for _ = 1, 60 do
      world:step()
    end
    local ghost = world:find("ghost")
    return ghost and ("%.0f"):format(world:enemy(ghost).position.x) or "gone"
  end
  same({"100", "150", "180", "200"}, after("spawn", {enemy_type = "guard", x = 100, y = 170}),
       after("place", {x = 150, y = 170}), after("push", {dx = 30, dy = 0, seconds = 1}),
       after("order", {order = "go", x = 200, y = 170}))
  raises('the field "seconds"', after, "push", {dx = 1, dy = 1})
  same({"gone"}, after("remove", {}))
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

function tests.an_input_that_lacks_a_field_raises_and_changes_nothing()
  local world = yard()
  local hash = world:hash()
  raises('"move" needs the field "x"', world.tell, world, "move", {name = "p"})
  raises('the field "y"', world.tell, world, "move", {name = "p", position = {x = 1}})
  raises('the field "name"', world.tell, world, "leave")
  raises('the field "radius"', world.tell, world, "noise", {x = 0, y = 0})
  raises('the field "value"', world.tell, world, "set", {name = "Zoë", setting = "speed"})
  raises("nil", world.look, world, 1, nil, 2, 2)
  same({hash}, world:hash())
  assert(world:tell("move", {name = "p", position = {3, 4}}))
  assert(world:tell("move", {name = "q", position = ffi.new("RondaVector", 5, 6)}))
  world:step()
  same({4, 5}, world:players()[1].position.y, world:players()[2].position.x)
end

function tests.a_setting_takes_a_number_or_a_flag_as_well_as_text()
  local world, guard = yard()
  local function set(setting, field, value)
    assert(world:tell("set", {name = "Zoë", setting = setting, [field] = value}))
    world:step()
    return world:setting(guard, setting)
  end
  same({0.1 + 0.2, 7, 9}, set("sight-range", "value", 0.1 + 0.2), set("sight-range", "value", "7"),
       set("sight-range", "amount", 9))
  same({1, 0}, set("coward", "value", true), set("coward", "value", false))
end

function tests.a_layer_that_the_level_does_not_have_raises_with_its_name()
  local world = assert(ronda.parse([[<level version="1"><walls>
    <wall id="north" layer="roof" points="0,50 200,50"/></walls></level>]])):world()
  same({9, 50}, world:look(9, 0, 9, 100, "roof"))
  same({9, 100}, world:look(9, 0, 9, 100, ""))
  raises('no layer "rooof"', world.look, world, 9, 0, 9, 100, "rooof")
  raises('no layer "north"', world.slide, world, 9, 0, 9, 100, 5, "north")
end

-- A level is collected a round or two after its worlds.
local function settled_memory()
  for _ = 1, 4 do
    collectgarbage()
  end
  return ronda.memory()
end

function tests.what_is_freed_gives_its_memory_back_and_raises_if_it_is_used()
  local before = settled_memory()
  local world, guard = yard()
  local level, wall, recording = world.level, world.level:first("wall"), ronda.recording("")
  assert(ronda.memory() > before)
  level:free()
  level:free()
  same({"guard"}, world:type(guard):text("id"))
  for _ = 1, 2 do
    world:free()
    recording:free()
  end
  same({before}, ronda.memory())
  raises("the world has been freed", function() world:step() end)
  raises("the world has been freed", ronda.recording("").feed, ronda.recording(""), world)
  raises("the recording has been freed", function() recording:feed(yard()) end)
  raises("the level has been freed", function() level:world() end)
  raises("the level has been freed", wall.text, wall, "id")
end

function tests.dropped_worlds_do_not_pile_up()
  local level = assert(ronda.parse([[<level version="1"><nodes>
    <node id="a" x="0" y="0" next="a" spawn="true" count="1000"/></nodes></level>]]))
  local function visit()
    local before = ronda.memory()
    local world = assert(level:world())
    assert(world:tell("move", {name = "p", x = 900, y = 0}))
    return ronda.memory() - before
  end
  local start, size, most = ronda.memory(), visit(), 0
  for _ = 1, 200 do
    visit()
    most = math.max(most, ronda.memory() - start)
  end
  assert(most < 10 * size, ("worlds of %d bytes held %d"):format(size, most))
end

function tests.the_collector_frees_all_that_is_dropped()
  local before = settled_memory()
  play(assert(ronda.load("boss.xml")):world(), 1)
  same({before}, settled_memory())
end

function tests.a_stopped_collector_stays_stopped()
  collectgarbage("stop")
  assert(ronda.load("boss.xml")):world()
  local is_running = collectgarbage("isrunning")
  collectgarbage("restart")
  same({false}, is_running)
end

-- The scene of examples/extend/main.c, with what it prints.
local function scene(socket, behave, fields)
  local world, story = assert(assert(ronda.load("extend.xml")):world()), {}
  assert(world:extend(socket, behave, fields))
  for tick = 0, 35 * 60 do
    if tick == 10 * 60 then
      assert(world:tell("noise", {x = 220, y = 280, radius = 300}))
    elseif tick == 25 * 60 then
      assert(world:tell("move", {name = "visitor", x = 220, y = 280}))
    end
    world:step()
    if tick % 60 == 0 then
      local _, x, y, _, state = world:enemies()(world)
      story[#story + 1] = ("%2d s: %s at %.0f,%.0f\n"):format(tick / 60, state, x, y)
    end
  end
  return table.concat(story)
end

local function be_a_dog(world, enemy, intent)
  local player, at = world:players()[1], world:enemy(enemy).position
  if player and (player.position.x - at.x) ^ 2 + (player.position.y - at.y) ^ 2 > 40 ^ 2 then
    intent.motion, intent.destination = "walk", player.position
  end
  return "running"
end

function tests.behaviours_do_what_those_of_the_c_examples_do()
  same({io.open("brain.txt"):read("*a")}, scene("brain", be_a_dog, {enemy_type = "guard"}))
  same({io.open("leaf.txt"):read("*a")}, scene("leaf", function(world, enemy, _, seconds)
    local mind = world:mind(enemy)
    return mind.reason == "noticed" and mind.in_state < seconds * 60 and "running" or nil
  end, {name = "game:challenge"}))
end

function tests.a_behaviour_may_be_added_to_a_world_whose_loop_has_been_compiled()
  local world, asked = yard(), 0
  for tick = 1, 600 do
    if tick == 501 then
      assert(world:extend("claim", function() asked = asked + 1 end, {before = "stagger"}))
    end
    world:step()
  end
  same({100}, asked)
end

function tests.what_a_behaviour_sees_does_not_depend_on_the_frame_rate()
  local function seen_at(rate)
    local world, seen = yard(), {}
    assert(world:extend("brain", function()
      seen[world:tick()] = select(2, world:enemies()(world))
    end))
    while world:tick() < 30 do
      world:advance(1 / rate)
    end
    return table.concat(seen, " ", 1, 30)
  end
  same({seen_at(50)}, seen_at(144))
end

function tests.what_goes_wrong_in_a_behaviour_is_raised_after_the_step()
  local world = yard()
  local misdeed
  assert(world:extend("brain", function(...) return misdeed(...) end))
  for pattern, each in pairs{
    boom = function() error("boom") end,
    ["not change it"] = world.step,
    ["but not change"] = world.free,
    ['"runing" is no RondaOutcome'] = function() return "runing" end,
    ['no field "pase"'] = function(_, _, intent) intent.pase = 2 end,
  } do
    local tick = world:tick()
    misdeed = each
    raises(pattern, world.step, world)
    same({tick + 1}, world:tick())
  end
  refused("unknown-name", "ogre", world:extend("brain", print, {enemy_type = "ogre"}))
end

function tests.handles_and_elements_serve_as_keys()
  local world, guard = yard()
  local names = setmetatable({[guard] = "guard", [world:spawn(guard)] = "node"}, {__mode = "k"})
  local arrival = world:events()[#world:events() - 1]
  same({"guard", "node"}, names[arrival.enemy], names[arrival.element])
  guard, arrival = nil, nil -- luacheck: ignore
  collectgarbage()
  same({"guard"}, names[world:enemies()(world)])
end

function tests.a_fighter_shows_its_threats_its_way_and_its_lines()
  local world, seen = assert(ronda.load("boss.xml")):world(), {}
  local boss = world:enemies()(world)
  while world:tick() < 1500 do
    play(world, world:tick() + 100)
    seen.threat = seen.threat or world:threats(boss)[1]
    seen.corner = seen.corner or world:way(boss)[1]
    seen.line = seen.line or world:lines(boss, "velocity", "rays")[1]
  end
  assert(seen.threat.amount > 0 and #seen.threat.name > 0 and seen.corner.x > 0)
  same({ronda.mark_colour(seen.line.mark), false}, seen.line.colour, world:seeks_at_once())
end

function tests.a_replica_follows_a_broadcast_that_outlives_its_world()
  local before = settled_memory()
  local world = yard()
  local broadcast = assert(ronda.broadcast(world, {tolerance = 0.25}))
  local replica = assert(ronda.replica{delay = 0.05})
  assert(replica:receive(broadcast:welcome()))
  while world:tick() < 60 do
    world:step()
    assert(broadcast:note())
  end
  world.level:free()
  world:free()
  assert(replica:receive(broadcast:take()) and replica:advance(0.01) and replica:show(60))
  local actor = replica:actors()[1]
  same({60, 60, "enemy", "Zoë"}, replica:tick(), replica:newest_tick(), actor.kind, actor.name)
  assert(math.abs(actor.position.x - 40) <= 0.25)
  refused("packet-version", "version", replica:receive("\255rubbish"))
  broadcast:free()
  replica:free()
  same({before}, ronda.memory())
end

function tests.a_game_s_own_parser_can_feed_a_reader()
  local reader = ronda.reader()
  assert(reader:open("level", {version = 1, name = "Mine"}) and reader:text(" ") and reader:close())
  same({"Mine"}, reader:finish():first("level"):text("name"))
  raises("has finished", reader.close, reader)
  reader = ronda.reader()
  reader:refuse("malformed-xml", "a tag is open", 7)
  refused("malformed-xml", "^mine:7: .*a tag is open", reader:finish("mine"))
end

function tests.questions_are_answered()
  local world, zoe = yard()
  same({zoe}, world:find("Zoë"))
  assert(not world:find("b"))
  local near = world:within(40, 100, 25)
  same({1, zoe, "enemy", 30}, #near, near[1].enemy, near[1].thing, near[1].distance)
  local hit = world:cast(250, 100, 250, 0)
  same({"door", "gate", 50, 1}, hit.thing, hit.element:text("id"), hit.position.y, hit.normal.y)
  assert(not world:cast(90, 100, 0, 100))
  same({zoe}, world:cast(90, 100, 0, 100, {"opaque", "enemies"}).enemy)
  local path = world:path(10, 100, 90, 160, {enemy = zoe})
  same({2, 100, false}, #path, path[2].distance, path[2].leap)
  same({0}, #world:path(10, 100, 350, 100))
end

function tests.a_frame_runs_its_ticks_and_blends()
  local world, zoe = yard()
  same({7}, world:advance(0.125))
  same({0.5, 13.25}, world:blend(), (select(2, world:enemies()(world))))
  local row = world:enemy(zoe)
  same({30, 100, "walking"}, row.velocity.x, row.health, row.gait)
end

function tests.words_are_those_of_the_command_line()
  local words = require("ronda.declarations").words
  for enum, name_of in pairs{
    RondaState = ronda.C.ronda_state_name, RondaReason = ronda.C.ronda_reason_name,
    RondaGait = ronda.C.ronda_gait_name,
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
