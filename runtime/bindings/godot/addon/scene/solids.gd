@tool
## Which of a scene's colliders stand in the way of its actors, and which of those are doors.

const RnCast := preload("cast.gd")
const RnReport := preload("../level/report.gd")
const RnStage := preload("stage.gd")
const RnWords := preload("words.gd")

## Static bodies, tile maps, grid maps and the roots of CSG with collision.
var walls: Array[Node] = []
## The bodies of each node that is called a door.
var doors: Dictionary[Node, Array] = {}
## The collision layers that count.
var mask := 0

var _stage: RnStage


func _init(stage: RnStage, cast: RnCast, report: RnReport) -> void:
	_stage = stage
	for actor in cast.actors:
		for part in RnStage.within(actor):
			if part is PhysicsBody2D or part is PhysicsBody3D:
				mask |= part.get("collision_mask")
	var solid := stage.nodes.filter(_layers_of).filter(
			func(node: Node) -> bool: return not cast.covers(node))
	if not solid.any(_is_in_the_way):
		mask = ~0
	for node: Node in solid:
		var door := _door_of(node)
		if door:
			var bodies: Array = doors.get_or_add(door, [])
			bodies.append(node)
		elif _is_in_the_way(node):
			walls.append(node)
		else:
			report.leave("no character collides with", stage.path_of(node),
					"put it in the group “ronda_wall”")
	for door in doors:
		var leaves := doors[door].filter(_is_in_the_way)
		doors[door] = leaves if leaves else doors[door]


## The shapes and polygons of a body that are not disabled.
static func colliders_of(body: Node) -> Array[Node]:
	return body.get_children().filter(
			func(node: Node) -> bool:
				return node.get_class().begins_with("Collision") and not node.get("disabled"))


func _is_in_the_way(node: Node) -> bool:
	return _layers_of(node) & mask or node.is_in_group(&"ronda_wall")


func _layers_of(node: Node) -> int:
	var layers := 0
	# A TileMap speaks for the hidden nodes of its layers.
	var is_hidden := node.get_parent() is TileMap and node not in node.get_parent().get_children()
	if is_hidden or not _stage.is_placed(node):
		return layers
	if node is TileMap or node is TileMapLayer:
		var tiles: TileSet = node.get("tile_set")
		for i in tiles.get_physics_layers_count() if tiles else 0:
			layers |= tiles.get_physics_layer_collision_layer(i)
	elif RnStage.is_any(node, RnStage.FIXED + RnStage.CHARACTER) or node is GridMap:
		layers = node.get("collision_layer")
	elif node is CSGShape3D and node.get_parent() is not CSGShape3D and node.get("use_collision"):
		layers = node.get("collision_layer")
	return layers


## A "door frame" is no door, and nor is a part of a model that no script could open.
func _door_of(body: Node) -> Node:
	if not RnStage.is_any(body, RnStage.FIXED + RnStage.CHARACTER):
		return null
	var node := body
	for depth in 4:
		if node == _stage.root or node.is_in_group(&"ronda_wall"):
			break
		var words := RnWords.split(node.name)
		if RnWords.say(node.name, "frame wall floor arch house"):
			break
		if words and RnWords.say(node.name, RnWords.DOOR) and not words[-1].ends_with("s"):
			var is_worked := RnStage.within(node).any(_stage.has_script) or body is AnimatableBody3D
			if is_worked or _stage.has_script(node.get_parent()) or not _stage.is_3d:
				return node
		node = node.get_parent()
	return null
