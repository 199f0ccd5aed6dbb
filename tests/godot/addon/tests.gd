extends "cases.gd"
## The addon does what its manual says. Run it with --fixed-fps 60.

var heard: Array[String]


func world_2d(file: String = "yard") -> RondaWorld2D:
	var world := RondaWorld2D.new()
	world.level = load("res://%s.xml" % file)
	world.running = false
	stage.add_child(world)
	heard.clear()
	return world


func world_3d(file: String) -> RondaWorld3D:
	var world := RondaWorld3D.new()
	world.level = load("res://%s.xml" % file)
	world.running = false
	stage.add_child(world)
	return world


func player_at(place: Vector2) -> RondaPlayer2D:
	var body := Node2D.new()
	var player := RondaPlayer2D.new()
	body.position = place
	body.add_child(player)
	stage.add_child(body)
	return player


func steps(world: Node, count: int) -> void:
	for i in count:
		world.call("step")


func scene_of(node: Node) -> PackedScene:
	var scene := PackedScene.new()
	for child in node.get_children():
		child.owner = node
	scene.pack(node)
	node.free()
	return scene


func text_of(file: String) -> String:
	return FileAccess.get_file_as_string("res://" + file)


func write(file: String, text: String) -> void:
	FileAccess.open("res://" + file, FileAccess.WRITE).store_string(text)


func hear(event: RondaEvent2D, who: String) -> void:
	heard.append("%s %s" % [who, event.type])


func test_a_level_is_a_resource_with_elements() -> void:
	var level: RondaLevel = load("res://yard.xml")
	same(level.get_bounds(), Rect2(0, 0, 640, 480))
	same(level.get_elements("level")[0].get_text("name"), "Yard & café")
	same(level.get_elements("node").size(), 4)
	same(level.find("node", "corner").get_property("animation"), "yawn <\n")
	same(level.find("node", "corner").get_children("property").size(), 1)
	same(level.find("node", "corner").get_number("wait"), 1.0)
	same(level.find("wall", "shed").get_points()[2], Vector2(340, 300))
	same(level.find("wall", "barn"), null)
	var copy: RondaLevel = level.duplicate()
	var gate := copy.find("door", "gate")
	copy = null
	same(gate.id, "gate")


func test_a_bad_level_is_refused_with_its_line_and_cause() -> void:
	var good := text_of("yard.xml")
	var line := good.count("\n", 0, good.find("wait=")) + 1
	var faults := {
		good.replace("wait=", "wiat="): "bad.xml:%d: " % line,
		good.left(good.find("<nodes>")): "cut off",
		good.replace("</nodes>", "</walls>"): "</walls> does not close",
		good.replace("<level", "<!DOCTYPE level>\n<level"): "DOCTYPE",
		good.replace("<nodes>", "<nodes>\n=======\n"): "conflict marker",
		good.replace(' wait="1"', ' wait="1" wait="2"'): "must stand once",
		good.replace(' wait="1"', " wait=1"): "with a value in quotes",
		good.replace(' wait="1"', " wait"): "with a value in quotes",
		good + "<level/>": "level",
		"": "empty",
	}
	for text: String in faults:
		write("bad.xml", text)
		same(ResourceLoader.load("res://bad.xml", "RondaLevel"), null)
		refused(str(faults[text]))
	for text: String in ["\ufeff" + good, good.replace("\n", "\r\n"), good.strip_edges(), good + " "]:
		write("bad.xml", text)
		check(load("res://bad.xml") is RondaLevel)
	write("other.xml", "<tileset/>")
	check(not ResourceLoader.exists("res://other.xml"))


func test_replays_reach_the_hashes_of_the_command_line() -> void:
	for file: String in ["boss", "keep"]:
		var stepped: Node = world_3d(file)
		stepped.call("play_inputs", "res://%s.jsonl" % file)
		steps(stepped, 1201)
		same(stepped.call("get_hash"), text_of(file + ".hash"))
		var framed := world_2d(file)
		framed.play_inputs("res://%s.jsonl" % file)
		while framed.get_tick() < 1200:
			framed.advance(0.037 if framed.get_tick() < 1190 else 0.007)
		same(framed.get_hash(), text_of(file + ".hash"))


func test_it_follows_the_time_scale_and_pause() -> void:
	var world := world_2d()
	world.running = true
	await frames(2)
	var before := world.get_tick()
	await frames(10)
	same(world.get_tick(), before + 10)
	Engine.time_scale = 0.25
	await frames(2)
	var guard := world.find_enemy("guard")
	var x := guard.position.x
	await frames(1)
	near(guard.position.x, x + 0.25)
	Engine.time_scale = 1
	paused = true
	before = world.get_tick()
	await frames(5)
	same(world.get_tick(), before)
	paused = false


func test_each_type_has_its_scene_until_it_leaves() -> void:
	var world := world_2d()
	var dog := Sprite2D.new()
	dog.add_child(RondaEnemy2D.new())
	world.default_scene = scene_of(Marker2D.new())
	world.set("scenes/dog", scene_of(dog))
	check(world.get_property_list().any(func(p: Dictionary) -> bool: return p.name == "scenes/guard"))
	steps(world, 31)
	await frames(1)
	same(world.get_child_count(), 2)
	check(world.find_enemy("guard").get_parent() is Marker2D)
	var body: Sprite2D = world.find_enemy("dog").get_parent()
	same(body.get_child_count(), 1)
	near(body.position, Vector2(100, 360))
	near(body.rotation, PI / 2)
	world.tell("spawn", {name = "pup", enemy_type = "dog", position = Vector2(400, 400)})
	world.find_enemy("dog").despawned.connect(hear.bind("dog"))
	world.find_enemy("dog").tell("remove")
	world.step()
	same(heard, ["dog despawn"])
	await frames(1)
	check(not is_instance_valid(body))
	near(world.find_enemy("pup").global_position, Vector2(400, 400))
	world.find_enemy("pup").get_parent().free()
	world.step()
	same([world.get_child_count(), world.get_enemies().size()], [1, 1])
	world.default_scene = scene_of(Node3D.new())
	world.step()
	refused("root is a Node2D")


func test_signals_reach_the_world_the_enemy_and_the_player() -> void:
	var world := world_2d()
	var guard := world.find_enemy("guard")
	var nodes: Array[String]
	guard.arrived.connect(func(event: RondaEvent2D) -> void: nodes.append(event.element.id))
	steps(world, 61)
	same([nodes.back(), guard.state, guard.gait, guard.speed], ["corner", "patrol", "standing", 0.0])
	var player := player_at(Vector2(220, 100))
	player.full_health = 15
	guard.state_changed.connect(hear.bind("guard"), CONNECT_ONE_SHOT)
	world.state_changed.connect(hear.bind("world"), CONNECT_ONE_SHOT)
	player.hit.connect(hear.bind("player"))
	player.died.connect(hear.bind("player"))
	steps(world, 20)
	same([guard.state, guard.gait, guard.get_mind().target], ["chase", "walking", "player"])
	check(guard.velocity.x > 30 and guard.get_way().size() > 0)
	steps(world, 150)
	same(heard, ["guard state", "world state", "player hit", "player hit", "player death"])
	same(player.health, 0.0)
	heard.clear()
	guard.hurt.connect(hear.bind("guard"))
	guard.died.connect(hear.bind("guard"))
	guard.tell("damage", {amount = 500})
	player.get_parent().free()
	world.step()
	same(heard, ["guard hurt", "guard death"])
	check(not world.get_players()[0].present)


func test_one_who_hears_may_restart_or_free_the_world() -> void:
	var world := world_2d()
	world.arrived.connect(func(_event: RondaEvent2D) -> void: world.seek(5), CONNECT_ONE_SHOT)
	world.advance(1)
	world.advance(0.1)
	check(world.get_tick() < 20)
	world.find_enemy("dog").died.connect(func(_event: RondaEvent2D) -> void: world.queue_free())
	world.died.connect(func(_event: RondaEvent2D) -> void: world.level = null)
	world.tell("damage", {name = world.find_enemy("dog"), amount = 500})
	world.advance(1)
	same(world.get_hash(), "")
	refused("no level")


func test_a_running_world_cannot_be_freed_in_the_middle_of_its_tick() -> void:
	var world := world_2d()
	var free_it := func(_event: RondaEvent2D) -> void: world.call("free")
	world.find_enemy("guard").arrived.connect(free_it, CONNECT_ONE_SHOT)
	world.running = true
	var had_error := _errors.has_script_error
	await frames(5)
	refused("locked")
	_errors.has_script_error = had_error  # Godot counts its refusal as one.
	check(world.get_tick() > 1)


func test_players_need_names_of_their_own() -> void:
	var world := world_2d()
	player_at(Vector2(600, 100))
	var second := player_at(Vector2(600, 200))
	steps(world, 3)
	refused("two players")
	second.player_name = "second"
	check(second.tell("shoot", {position = Vector2(0, 0), amount = 5}))
	world.step()
	near(second.get_info().position, Vector2(600, 200))
	same([world.get_players().size(), world.get_missiles().size()], [2, 1])


func test_a_player_respawns_healed_in_the_frame_that_it_is_freed() -> void:
	var world := world_2d()
	var first := player_at(Vector2(600, 100))
	world.step()
	world.tell("damage", {name = "player", amount = 500})
	world.step()
	first.get_parent().queue_free()
	var second := player_at(Vector2(600, 200))
	world.step()
	await frames(1)
	world.step()
	same([second.health, second.get_info().position], [100.0, Vector2(600, 200)])


func test_a_player_may_crouch_and_be_hard_to_see() -> void:
	var world := world_2d()
	var player := player_at(Vector2(190, 100))
	player.stance = "crouch"
	player.visibility = 0
	steps(world, 30)
	same([player.get_info().crouching, world.find_enemy("guard").state], [true, "patrol"])
	player.visibility = 1
	steps(world, 30)
	check(world.find_enemy("guard").state != "patrol")
	same([world.is_lit("lantern"), world.get_light(Vector2(190, 100))], [true, 1.0])
	player.stance = "lie"
	steps(world, 2)
	refused("lie")


func test_inputs_are_checked() -> void:
	var world := world_2d()
	var faults := [
		["nosie", {}, "there is no input “nosie”; there are: move"],
		["noise", {radius = 5}, "needs the field “position”"],
		["noise", {position = Vector3.ONE, radius = 5}, "must be a Vector2"],
		["noise", {position = Vector2.ONE, radios = 5}, "there is no field “radios”"],
		["noise", {position = Vector2.ONE, radius = "far"}, "must be a number"],
		["open", {name = "hatch"}, "hatch"],
	]
	for fault: Array in faults:
		var fields: Dictionary = fault[1]
		check(not world.tell(str(fault[0]), fields))
		refused(str(fault[2]))
	var dog := world.find_enemy("dog")
	check(world.tell("open", {name = "gate"}))
	check(dog.tell("set", {setting = "sight-range", value = 1.0 / 3}))
	check(dog.tell("push", {offset = Vector2(40, 0), seconds = 0.25}))
	steps(world, 17)
	same([world.is_open("gate"), dog.get_setting("sight-range")], [true, 1.0 / 3])
	near(dog.position.x, 140.0, 3)


func test_questions_are_in_global_coordinates() -> void:
	var world := world_2d()
	world.transform = Transform2D(PI / 2, Vector2(2, 2), 0, Vector2(1000, 50))
	world.step()
	var west := world.to_global(Vector2(200, 250))
	var east := world.to_global(Vector2(400, 250))
	var hit := world.cast(west, east)
	same([hit.thing, hit.element.id], ["wall", "shed"])
	near(hit.position, world.to_global(Vector2(300, 250)))
	near(hit.normal, Vector2.UP)
	near(hit.distance, 200.0)
	near(world.look(west, east), hit.position, 0.1)
	near(world.slide(west, east, 20), world.to_global(Vector2(290, 250)), 1)
	same(world.cast(west, west + Vector2.ONE), null)
	var path := world.find_path(west, east)
	check(path.size() > 2 and path[-1].distance > 400)
	near(path[-1].position, east)
	var found := world.within(world.to_global(Vector2(100, 150)), 110)
	same([found.size(), found[0].enemy], [1, world.find_enemy("guard")])
	near(found[0].enemy.global_position, world.locate(world.level.find("node", "guard")))
	same(world.cast(west, east, RondaWorld2D.MASK_SOLID, "attic"), null)
	refused("no layer “attic”")


func test_a_saved_game_keeps_and_brings_back_scenes() -> void:
	var world := world_2d()
	steps(world, 30)
	var guard := world.find_enemy("guard")
	var snapshot := world.save()
	var then := [world.get_hash(), guard.position]
	world.find_enemy("dog").tell("remove")
	steps(world, 30)
	await frames(1)
	check(world.restore(snapshot))
	same([world.get_hash(), guard.position], then)
	same([world.find_enemy("guard"), world.get_child_count()], [guard, 2])
	check(not world.restore(snapshot.slice(0, 40)))
	refused("cut off")


func test_a_game_has_leaves_and_states_of_its_own() -> void:
	var world := world_2d()
	var heel := func(_enemy: RondaEnemy2D, intent: RondaIntent2D, value: float) -> String:
		intent.motion = "walk"
		intent.destination = Vector2(100, 100 * value)
		return "running"
	var meddle := func(enemy: RondaEnemy2D, _intent: RondaIntent2D, _value: float) -> String:
		enemy.tell("remove")
		return "failed"
	check(world.extend("leaf", heel, {name = "game:heel"}))
	world.seed = 7
	steps(world, 150)
	near(world.find_enemy("guard").position, Vector2(100, 200), 2)
	check(world.extend("state", meddle, {state = "patrol", enemy_type = "dog"}))
	world.step()
	refused("but not change it")
	check(not world.extend("state", heel, {state = "nap"}))
	refused("there is no state “nap”")


func test_a_body_corrects_its_enemy() -> void:
	var world := world_2d()
	var twin := world_2d()
	var guard := world.find_enemy("guard")
	guard.moved_by_game = true
	for i in 20:
		world.step()
		guard.correct(guard.place)
	steps(twin, 20)
	same([guard.position, world.get_hash()], [Vector2(100, 100), twin.get_hash()])
	guard.correct(Vector2(110, 140))
	world.step()
	near(guard.place, Vector2(110, 140), 1.5)


func test_the_manuals_body_goes_round_a_pillar_that_only_godot_has() -> void:
	var pillar := StaticBody2D.new()
	var body := CharacterBody2D.new()
	body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	for each: Node in [pillar, body]:
		var shape := CollisionShape2D.new()
		shape.shape = CircleShape2D.new()
		each.add_child(shape)
	pillar.position = Vector2(108, 360)
	stage.add_child(pillar)
	var enemy := RondaEnemy2D.new()
	enemy.moved_by_game = true
	body.add_child(enemy, true)
	body.set_script(load("res://manual_move_and_slide.gd"))
	var world := world_2d()
	world.scenes = {dog = scene_of(body)}
	world.running = true
	await frames(2)
	var dog := world.find_enemy("dog")
	var nearest := INF
	for i in 90:
		await process_frame
		nearest = minf(nearest, dog.place.distance_to(pillar.position))
		if dog.global_position.y > 412:
			break
	near(dog.global_position, Vector2(100, 420), 8)
	same(dog.state, "patrol")
	dog.tell("order", {order = "go", position = Vector2(100, 300)})
	for i in 150:
		await process_frame
		nearest = minf(nearest, dog.place.distance_to(pillar.position))
		if dog.global_position.y < 310:
			break
	check(nearest > 15 and dog.global_position.y < 310, "it came within %s" % nearest)


func test_the_manuals_guard_reddens_in_a_chase_and_goes_when_it_dies() -> void:
	var scripted := RondaEnemy2D.new()
	scripted.set_script(load("res://manual_on_state_changed.gd"))
	var world := world_2d()
	world.default_scene = scene_of(scripted)
	player_at(Vector2(190, 100))
	steps(world, 20)
	var guard := world.find_enemy("guard")
	same([guard.modulate, world.find_enemy("dog").modulate], [Color.RED, Color.WHITE])
	guard.tell("damage", {amount = 1000})
	steps(world, 2)
	check(guard.is_queued_for_deletion())


func test_the_manuals_raid_opens_the_gate_and_hurts_whom_it_hits() -> void:
	var world := world_2d()
	var player := player_at(Vector2(20, 100))
	world.step()
	var script: GDScript = load("res://manual_raid.gd")
	var manual: Object = script.new()
	manual.call("raid", world, player, Vector2(200, 100))
	world.step()
	same([world.is_open("gate"), world.find_enemy("guard").health], [true, 75.0])


func test_the_manuals_behaviours_take_cover() -> void:
	var world := world_2d("office")
	var script: GDScript = load("res://manual_teach.gd")
	var manual: Object = script.new()
	manual.call("teach", world)
	player_at(Vector2(60, 200))
	world.find_enemy("clerk").tell("damage", {amount = 50})
	steps(world, 200)
	for id: String in ["porter", "clerk"]:
		near(world.find_enemy(id).place, Vector2(100, 100), 25)


func test_a_changed_export_is_taken_with_the_fight_kept() -> void:
	var good := text_of("yard.xml")
	write("live.xml", good)
	var world := world_2d("live")
	var guard := world.find_enemy("guard")
	var dog := world.find_enemy("dog")
	player_at(Vector2(190, 100))
	guard.tell("damage", {amount = 30})
	steps(world, 20)
	world.reloaded.connect(func(changes: Array[RondaChange]) -> void:
		for change in changes:
			heard.append(change.id + " " + change.type))
	# Both saves may well fall in the second of the first, and neither changes the file's size.
	for text: String in [good.replace("<nodes>", "<nodez>"), text_of("moved.xml")]:
		write("live.xml", text)
		OS.delay_msec(250)
		await frames(2)
	refused("nodez")
	check("dog rerouted" in heard and "added" in "".join(heard), str(heard))
	same([world.find_enemy("guard"), guard.state, guard.health], [guard, "chase", 70.0])
	var furthest := 0.0
	for i in 200:
		world.step()
		furthest = maxf(furthest, dog.position.x)
	near(furthest, 200.0, 2)
	same(world.get_child_count(), 3)


func test_heights_are_up_in_3d() -> void:
	var world := world_3d("keep")
	world.step()
	var roof := world.find_enemy("roof")
	near(roof.position, Vector3(6, 6.4, 6), 0.01)
	near(world.cast(Vector3(6, 9, 6), Vector3(6, 0, 6)).normal, Vector3.UP)
	steps(world, 800)
	var captain := world.find_enemy("round")
	check(captain.velocity.y > 0.2, "the ramp leads up")
	near(-captain.basis.z, Vector3.FORWARD)
	var player := RondaPlayer3D.new()
	player.position = Vector3(30, 3.2, 10)
	stage.add_child(player)
	world.step()
	near(player.get_info().position, player.position, 0.01)


func test_a_side_view_has_lanes_in_3d_and_mirrors_in_2d() -> void:
	var world := world_3d("platformer")
	var flat := world_2d("platformer")
	var porter := world.find_enemy("porter")
	var depths := {}
	for i in 300:
		world.step()
		flat.step()
		depths[porter.position.z] = true
	var twin := flat.find_enemy("porter")
	near(porter.position, Vector3(twin.position.x / 32, -twin.position.y / 32, -2))
	check(porter.layer == "back" and depths.size() > 10, "it glides to its lane")
	near(-porter.basis.z, Vector3.LEFT)
	near(twin.scale, Vector2(-1, 1))
	var player := RondaPlayer3D.new()
	player.position = Vector3(23, -9.75, -1.8)
	stage.add_child(player)
	world.step()
	same(player.get_info().layer, "back")


func test_debug_drawing_covers_routes_and_cones() -> void:
	var world := world_2d()
	await frames(2)
	same(world.get_child_count(true), 2)
	world.debug_draw = true
	await frames(2)
	var routes: MeshInstance2D = world.get_child(2, true)
	var cones: MeshInstance2D = world.get_child(3, true)
	near(routes.mesh.get_aabb().end, Vector3(164, 424, 0))
	near(cones.mesh.get_aabb().end.x, 200.0)
	world.debug_draw = false
	await frames(2)
	same([routes.mesh.get_surface_count(), cones.mesh.get_surface_count()], [0, 0])
