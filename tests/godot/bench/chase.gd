extends SceneTree
## Times chasers of a player who runs, with Ronda or with Godot's own agents: see bench_godot.py.
## After -- come "ronda", "eager" or "sparing", and "2d" or "3d". Run it with --fixed-fps 60.

const Agent2D := preload("agent_2d.gd")
const Agent3D := preload("agent_3d.gd")

## In metres, on the plan.
var _yard: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://yard.json"))
var _size: float = _yard.size
var _is_3d := "3d" in OS.get_cmdline_user_args()
var _is_eager := "eager" in OS.get_cmdline_user_args()
## Eager agents take too long for more.
var _frames := 60 if _is_eager else 600
var _player: Node
var _chasers: Array[Node]


func _initialize() -> void:
	await process_frame
	_player = ClassDB.instantiate("RondaPlayer3D" if _is_3d else "RondaPlayer2D")
	_player.set("immortal", true)
	_player.set("position", _in_scene(Vector2(_size / 2, 1)))
	root.add_child(_player)
	if "ronda" in OS.get_cmdline_user_args():
		_add_world()
	else:
		await _add_agents()
	await _run(0, 60)
	var before := _chasers.map(_on_plan)
	var wall := Time.get_ticks_usec()
	var processor := _processor_seconds()
	await _run(60, _frames)
	var result := {
		wall = (Time.get_ticks_usec() - wall) / 1e6 / _frames,
		processor = (_processor_seconds() - processor) / _frames,
		count = _chasers.size(),
		speed = 0.0,
	}
	for i in _chasers.size():
		var start: Vector2 = before[i]
		result.speed += _on_plan(_chasers[i]).distance_to(start) * 60 / _frames / _chasers.size()
	print(JSON.stringify(result))
	quit()


## The player runs along the yard's edge, at 2.5 m/s.
func _run(first: int, count: int) -> void:
	for frame in range(first, first + count):
		_player.set("position", _in_scene(Vector2(_size / 2 + frame * 2.5 / 60, 1)))
		await process_frame


## Of all threads, since avoidance and searches for paths may run on others.
func _processor_seconds() -> float:
	var fields := FileAccess.open("/proc/self/stat", FileAccess.READ).get_line().rsplit(") ")[-1]
	var numbers := fields.split_floats(" ")
	return (numbers[11] + numbers[12]) / 100


func _in_scene(place: Vector2) -> Variant:
	if _is_3d:
		return Vector3(place.x, 0, place.y)
	return place * 32


func _on_plan(node: Node) -> Vector2:
	if node is Node3D:
		return Vector2((node as Node3D).position.x, (node as Node3D).position.z)
	return (node as Node2D).position / 32


func _places(key: String) -> Array[Vector2]:
	var places: Array[Vector2]
	for pair: PackedFloat64Array in _yard[key]:
		places.append(Vector2(pair[0], pair[1]))
	return places


func _square(corner: Vector2, side: float) -> Array:
	var units: Array[Vector2] = [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]
	return units.map(func(unit: Vector2) -> Variant: return _in_scene(corner + unit * side))


func _add_world() -> void:
	var body: Node = ClassDB.instantiate("Node3D" if _is_3d else "Node2D")
	var scene := PackedScene.new()
	scene.pack(body)
	body.free()
	var world: Node = ClassDB.instantiate("RondaWorld3D" if _is_3d else "RondaWorld2D")
	world.set("level", load("res://3d.xml" if _is_3d else "res://2d.xml"))
	world.set("default_scene", scene)
	root.add_child(world)
	_chasers = world.get_children()


func _region_2d() -> Node:
	var source := NavigationMeshSourceGeometryData2D.new()
	source.add_traversable_outline(_square(Vector2.ZERO, _size))
	for pillar in _places("pillars"):
		source.add_obstruction_outline(_square(pillar, 2))
	var region := NavigationRegion2D.new()
	var mesh := NavigationPolygon.new()
	mesh.agent_radius = 8
	NavigationServer2D.bake_from_source_geometry_data(mesh, source)
	region.navigation_polygon = mesh
	return region


func _region_3d() -> Node:
	var source := NavigationMeshSourceGeometryData3D.new()
	var ground := _square(Vector2.ZERO, _size)
	var faces := [0, 1, 2, 0, 2, 3].map(func(corner: int) -> Vector3: return ground[corner])
	source.add_faces(faces, Transform3D.IDENTITY)
	for pillar in _places("pillars"):
		source.add_projected_obstruction(_square(pillar, 2), -1, 4, false)
	var region := NavigationRegion3D.new()
	var mesh := NavigationMesh.new()
	mesh.agent_radius = 0.25
	NavigationServer3D.bake_from_source_geometry_data(mesh, source)
	region.navigation_mesh = mesh
	return region


func _add_agents() -> void:
	root.add_child(_region_3d() if _is_3d else _region_2d())
	for i in 30:  # The map is put together on another thread.
		OS.delay_msec(20)
		await physics_frame
	for place in _places("chasers"):
		var script: GDScript = Agent3D
		if not _is_3d:
			script = Agent2D
		var chaser: Node = script.new(_player, _chasers.size(), _is_eager)
		chaser.set("position", _in_scene(place))
		root.add_child(chaser)
		_chasers.append(chaser)
