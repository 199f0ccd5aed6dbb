@tool
## A copy of a saved scene without its scripts, so that none of the game's code runs.
##
## What the scene states for a script's properties is kept beside each node, and so can be read even
## where the script is missing. The copy is never in the tree. Free it with [method clear].

const RnMemory := preload("../level/memory.gd")
const RnWords := preload("words.gd")

## Classes of nodes, by what they do.
const CHARACTER: Array[String] = ["CharacterBody2D", "CharacterBody3D"]
const CAMERA: Array[String] = ["Camera2D", "Camera3D"]
const REMOTE: Array[String] = ["RemoteTransform2D", "RemoteTransform3D"]
const GROUND: Array[String] = ["TileMap", "TileMapLayer", "GridMap"]
const FIXED: Array[String] = ["StaticBody2D", "StaticBody3D"]
const TANGIBLE: Array[String] = [
	"CollisionObject2D", "CollisionObject3D", "NavigationAgent2D", "NavigationAgent3D"
]

var root: Node
var is_3d: bool
## Every node, parents first.
var nodes: Array[Node] = []
var memory: RnMemory

var _fields: Dictionary[Node, Dictionary] = {}
var _scripts: Dictionary[Node, Script] = {}
var _files: Dictionary[Node, String] = {}
## The number that Godot keeps for a node within its owner's scene, or 0.
var _numbers: Dictionary[Node, int] = {}
var _native: Dictionary[String, Dictionary] = {}


func _init(scene: PackedScene, remembered: RnMemory) -> void:
	root = _build(scene)
	for map in root.find_children("*", "TileMapLayer", true, false):
		_place_scene_tiles(map as TileMapLayer)
	nodes = within(root)
	var balance := 0
	for node in nodes:
		balance += int(node is Node3D) - int(node is Node2D)
	is_3d = root is Node3D or (root is not Node2D and balance > 0)
	memory = remembered
	memory.recognise(nodes, _mark_of)


func clear() -> void:
	root.free()


## The files that a resource is made of, itself included, whether or not they exist.
static func files_of(path: String, found: Dictionary[String, bool] = {}) -> Array[String]:
	found[path] = true
	for file in parts_of(path):
		if not found.has(file):
			files_of(file, found)
	return found.keys()


## The files that a resource names itself.
static func parts_of(path: String) -> Array[String]:
	var files: Array[String] = []
	if ResourceLoader.exists(path) and not FileAccess.file_exists(path + ".import"):
		for dependency in ResourceLoader.get_dependencies(path):
			var parts := dependency.split("::")
			var id := ResourceUID.text_to_id(parts[0])
			var file := parts[-1] if parts[0].begins_with("uid:") else parts[0]
			files.append(ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else file)
	return files


static func within(top: Node) -> Array[Node]:
	var all: Array[Node] = [top]
	all.append_array(top.find_children("*", "", true, false))
	return all


static func is_any(node: Node, classes: Array) -> bool:
	return classes.any(node.is_class)


static func holds(top: Node, classes: Array) -> bool:
	return within(top).any(is_any.bind(classes))


static func transform_2d(node: Node) -> Transform2D:
	var item := node as CanvasItem
	if not item:
		return Transform2D.IDENTITY
	var outer := Transform2D.IDENTITY if item.top_level else transform_2d(item.get_parent())
	return outer * item.get_transform()


static func transform_3d(node: Node) -> Transform3D:
	var body := node as Node3D
	if not body:
		return Transform3D.IDENTITY
	var outer := Transform3D.IDENTITY if body.top_level else transform_3d(body.get_parent())
	return outer * body.transform


## A Vector2 or Vector3 in a node's space, or for null in the scene's, as the level's x, y and z.
static func to_level(node: Node, local: Variant) -> Vector3:
	if local is Vector2 or local is Vector2i:
		var flat: Vector2 = local
		flat = transform_2d(node) * flat
		return Vector3(flat.x, flat.y, 0)
	var point: Vector3 = local
	point = transform_3d(node) * point
	return Vector3(point.x, point.z, point.y)


static func place_of(node: Node) -> Vector3:
	return to_level(node, Vector3.ZERO) if node is Node3D else to_level(node, Vector2.ZERO)


## Whether it has a place in the scene's own number of dimensions.
func is_placed(node: Node) -> bool:
	return node is Node3D if is_3d else node is Node2D


func path_of(node: Node) -> String:
	return str(root.get_path_to(node))


## What the level knows a node by, which stays the same when it is renamed.
func origin_of(node: Node) -> String:
	return memory.origin_of(node)


## The exported properties and metadata of a node, by name.
func fields_of(node: Node) -> Dictionary:
	return _fields.get(node, {})


## The same for a resource that a node holds.
func fields_in(resource: Resource) -> Dictionary:
	var fields := {}
	for property in resource.get_property_list():
		var name: String = property.name
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			fields[name] = resource.get(name)
	return fields


func has_script(node: Node) -> bool:
	return _scripts.has(node)


## The text of a node's script and of those that it extends.
func source_of(node: Node) -> String:
	var source := ""
	var script: Script = _scripts.get(node)
	while script:
		source += script.source_code + "\n"
		script = script.get_base_script()
	return source


## The name of the value that an enumeration has on a node, or "" if the script does not tell.
func choice_of(node: Node, field: String) -> String:
	var script: Script = _scripts.get(node)
	var properties: Array[Dictionary] = []
	if script:
		properties = script.get_script_property_list()
	for property in properties:
		if property.name != field or property.hint != PROPERTY_HINT_ENUM:
			continue
		var hint: String = property.hint_string
		var number := -1
		for choice in hint.split(","):
			number = choice.get_slice(":", 1).to_int() if ":" in choice else number + 1
			if is_same(number, fields_of(node)[field]):
				return choice.get_slice(":", 0)
	return ""


## The scene that a node is an instance of, or "".
func file_of(node: Node) -> String:
	return _files.get(node, "")


## The name of its scene, or else its own without a number.
func kind_of(node: Node) -> String:
	var file := file_of(node).get_file().get_basename()
	return file if file else String(node.name).rstrip("0123456789_ ")


## Whether its name, its scene's name or one of its groups has one of these words.
func is_called(node: Node, words: String) -> bool:
	var names := " ".join(PackedStringArray(node.get_groups()))
	return RnWords.say("%s %s %s" % [node.name, kind_of(node), names], words)


## The node that a path leads to from another, or null.
func follow(from: Node, path: String) -> Node:
	if path.begins_with("/"):
		return root.get_node_or_null("./" + path.get_slice("/%s/" % root.name, 1).lstrip("/"))
	return from.get_node_or_null(path) if path else null


func _mark_of(node: Node, mark: String) -> String:
	match mark:
		"id":
			return _id_of(node)
		"look":
			return _look_of(node)
	return path_of(node)


## A scene that Godot 4.6 has yet to save has no numbers, and names stand in for them.
func _id_of(node: Node) -> String:
	if node == root:
		return "."
	if _numbers.get(node):
		return "%s:%d" % [_id_of(node.owner), _numbers[node]]
	return "%s/%s" % [_id_of(node.get_parent()), node.name]


## A hash of what it is and where, whatever it is called.
func _look_of(node: Node) -> String:
	var shape: Variant = node.get("polygon")
	if node is CollisionShape2D and node.get("shape"):
		shape = (node as CollisionShape2D).shape.get_rect()
	elif (node is Path2D or node is Path3D) and node.get("curve"):
		var curve: Resource = node.get("curve")
		shape = curve.call("get_baked_points")
	var places := ([node] + node.get_children()).map(place_of)
	return str([node.get_class(), file_of(node), shape, places]).md5_text().left(8)


func _build(scene: PackedScene) -> Node:
	var state := scene.get_state()
	var bundle: Dictionary = scene.get("_bundled")
	var numbers: PackedInt32Array = bundle.get("node_ids", PackedInt32Array())
	var top: Node = null
	for i in state.get_node_count():
		var is_part := i > 0 and not state.get_node_type(i) and not state.get_node_instance(i)
		var node := top.get_node_or_null(state.get_node_path(i)) if is_part else null
		if not node:
			node = _make(state, i)
			node.name = state.get_node_name(i)
			if top:
				var parent := top.get_node_or_null(state.get_node_path(i, true))
				(parent if parent else top).add_child(node, true)
				node.owner = top
				_numbers[node] = numbers[i] if i < numbers.size() else 0
			else:
				top = node
		if i > 0 and state.get_node_index(i) in range(node.get_parent().get_child_count()):
			node.get_parent().move_child(node, state.get_node_index(i))
		for group in state.get_node_groups(i):
			node.add_to_group(group)
		for k in state.get_node_property_count(i):
			_state(node, state.get_node_property_name(i, k), state.get_node_property_value(i, k))
	return top


## A missing scene, a window or a class of an extension has a plain node in its place.
func _make(state: SceneState, index: int) -> Node:
	var instance := state.get_node_instance(index)
	if state.is_node_instance_placeholder(index):
		instance = load(state.get_node_instance_placeholder(index)) as PackedScene
	if instance and instance.can_instantiate():
		var made := _build(instance)
		_files[made] = instance.resource_path
		return made
	var type := state.get_node_type(index)
	if not ClassDB.class_exists(type):
		type = _likely_type(state, index)
	while (
		ClassDB.class_get_api_type(type) != ClassDB.API_CORE
		or not ClassDB.can_instantiate(type)
		or ClassDB.is_parent_class(type, &"Viewport")
	):
		type = ClassDB.get_parent_class(type)
	return ClassDB.instantiate(type)


## Its own properties tell its number of dimensions, or else the nodes around it do.
static func _likely_type(state: SceneState, index: int) -> StringName:
	for k in state.get_node_property_count(index):
		match state.get_node_property_name(index, k):
			&"transform":
				return &"Node3D"
			&"position":
				return &"Node2D"
	for i in state.get_node_count():
		for type: StringName in [&"Node3D", &"Node2D"]:
			var other := state.get_node_type(i)
			if ClassDB.class_exists(other) and ClassDB.is_parent_class(other, type):
				return type
	return &"Node"


func _state(node: Node, name: String, value: Variant) -> void:
	var fields: Dictionary = _fields.get_or_add(node, {})
	if name == "script":
		var script: Script = value if value is Script else null
		_scripts[node] = script
		if script:
			_take_defaults(fields, script)
	elif name.begins_with("metadata/"):
		fields[name.trim_prefix("metadata/")] = value
	elif "/" in name or _properties_of(node).has(name):
		node.set(name, value)
	else:
		fields[name] = value


func _take_defaults(fields: Dictionary, script: Script) -> void:
	for property in script.get_script_property_list():
		var name: String = property.name
		var is_wanted: bool = property.usage & PROPERTY_USAGE_STORAGE
		if is_wanted and not fields.has(name):
			fields[name] = script.get_property_default_value(name)


func _properties_of(node: Node) -> Dictionary:
	if not _native.has(node.get_class()):
		var names := {}
		for property in node.get_property_list():
			names[property.name] = true
		_native[node.get_class()] = names
	return _native[node.get_class()]


func _place_scene_tiles(map: TileMapLayer) -> void:
	for i in map.tile_set.get_source_count() if map.tile_set else 0:
		var id := map.tile_set.get_source_id(i)
		var source := map.tile_set.get_source(id) as TileSetScenesCollectionSource
		if not source:
			continue
		for cell in map.get_used_cells_by_id(id):
			var scene := source.get_scene_tile_scene(map.get_cell_alternative_tile(cell))
			if not scene:
				continue
			var node := _build(scene)
			_files[node] = scene.resource_path
			node.name = "%s@%d,%d" % [node.name, cell.x, cell.y]
			map.add_child(node, true)
			if node is Node2D:
				(node as Node2D).position += map.map_to_local(cell)
