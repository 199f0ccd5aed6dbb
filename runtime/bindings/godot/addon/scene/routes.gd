@tool
## Reads a node, or the value of a property, as a route. Each function gives null for what is none.

const RnRoute := preload("route.gd")
const RnStage := preload("stage.gd")
const RnWords := preload("words.gd")

## How far the straight pieces that stand for a curve may be from it.
const SLACK_METRES := 0.3
const SLACK_PIXELS := 6.0
const NO_POINT: Array[String] = [
	"PhysicsBody2D", "PhysicsBody3D", "CollisionShape2D", "CollisionShape3D", "CollisionPolygon2D",
	"CollisionPolygon3D", "Camera2D", "Camera3D", "Light2D", "Light3D", "Path2D", "Path3D",
	"TileMap", "TileMapLayer", "GridMap", "RayCast2D", "RayCast3D", "NavigationRegion2D",
	"NavigationRegion3D", "AudioStreamPlayer2D", "AudioStreamPlayer3D", "Line2D",
]
const BARE: Array[String] = ["Marker2D", "Marker3D", "Node2D", "Node3D"]

var _stage: RnStage


func _init(stage: RnStage) -> void:
	_stage = stage


static func is_path(node: Node) -> bool:
	return node is Path2D or node is Path3D


static func is_follower(node: Node) -> bool:
	return (node is PathFollow2D or node is PathFollow3D) and is_path(node.get_parent())


## The PathFollow that a node is, or hangs from.
static func follower_of(node: Node) -> Node:
	while node and not is_follower(node):
		node = node.get_parent()
	return node


func is_point(node: Node) -> bool:
	return (
		_stage.is_placed(node)
		and node != _stage.root
		and not RnStage.is_any(node, NO_POINT)
		and not RnStage.holds(node, ["CharacterBody2D", "CharacterBody3D", "Path2D", "Path3D"])
		and (node.get_class().begins_with("Marker") or _markers_in(node).size() < 2)
	)


## What a property of [param holder] says, for a body that stands at [param place].
func of_field(holder: Node, name: String, value: Variant, place: Vector3) -> RnRoute:
	var is_named := RnWords.say(name, RnWords.ROUTE)
	if _denies(name):
		return null
	if value is NodePath:
		return of_node(_stage.follow(holder, str(value)), is_named)
	if value is String or value is StringName:
		var is_group := is_named or RnWords.say(name + " " + str(value), RnWords.ROUTE + " group")
		return of_name(holder, str(value), is_named) if is_group else null
	if value is Curve2D or value is Curve3D:
		var curve: Resource = value
		return _of_curve(holder, curve, null)
	if value is Resource:
		var resource: Resource = value
		var fields := _stage.fields_in(resource)
		for inner: String in fields:
			var held: Variant = fields[inner]
			if held is Object:
				continue
			var route := of_field(holder, name + " " + inner, held, place)
			if route:
				return route
	if value is Array or value is PackedVector2Array or value is PackedVector3Array:
		var items: Array = type_convert(value, TYPE_ARRAY)
		return _of_list(holder, name, items, place)
	return null


## A group's members, or the node of that name or path.
func of_name(holder: Node, name: String, is_named: bool) -> RnRoute:
	if not name:
		return null
	is_named = is_named or RnWords.say(name, RnWords.ROUTE)
	var members := _stage.nodes.filter(func(each: Node) -> bool: return each.is_in_group(name))
	if members.size() > 1 and members.all(is_point):
		var is_route := is_named or (members.all(_is_bare) and not _denies(name))
		return of_points(members, "group:" + name, name) if is_route else null
	if members.size() == 1:
		var member: Node = members[0]
		return of_node(member, is_named)
	var node := _stage.follow(holder, name)
	if not node and is_named and "*" not in name and "?" not in name:
		var namesakes := _stage.root.find_children(name.get_file().lstrip("%"), "", true, false)
		node = namesakes[0] if namesakes.size() == 1 else null
	return of_node(node, is_named)


## [param is_named] tells that whatever led here was called a route.
func of_node(node: Node, is_named: bool) -> RnRoute:
	if not node or node == _stage.root:
		return null
	is_named = is_named or _stage.is_called(node, RnWords.ROUTE)
	if is_path(node):
		var followers := node.get_children().filter(is_follower)
		var only: Node = followers[0] if followers.size() == 1 else null
		return _of_path(node, only)
	if follower_of(node) and not RnStage.holds(node, ["PhysicsBody2D", "PhysicsBody3D"]):
		return of_follower(follower_of(node))
	if (node is Line2D or node is Polygon2D) and is_named:
		return _of_outline(node)
	if next_of(node):
		return _of_chain(node)
	var paths := node.get_children().filter(is_path)
	if paths.size() == 1 and is_named:
		var path: Node = paths[0]
		return of_node(path, true)
	return _of_container(node, is_named)


func of_follower(follower: Node) -> RnRoute:
	return _of_path(follower.get_parent(), follower)


func of_points(stops: Array, key: String, name: String) -> RnRoute:
	var route := RnRoute.new()
	route.stops.assign(stops)
	route.node = route.stops[0]
	route.key = key
	route.name = name
	for stop in route.stops:
		route.points.append(RnStage.place_of(stop))
	route.close()
	return route


## The point of its own kind that a point names, if it is a link of a chain.
func next_of(point: Node) -> Node:
	var fields := _stage.fields_of(point)
	var found: Node = null
	for name: String in fields:
		var value: Variant = fields[name]
		if value is Array:
			var items: Array = value
			value = items[0] if items else null
		var other := _stage.follow(point, str(value)) if value is NodePath else null
		var is_alike := (
			other
			and other != point
			and other.get_class() == point.get_class()
			and _stage.file_of(other) == _stage.file_of(point)
			and not point.is_ancestor_of(other)
			and not other.is_ancestor_of(point)
		)
		if is_alike and is_point(point) and not RnWords.say(name, "prev previous back last"):
			found = other if not found or RnWords.say(name, "next") else found
	return found


## Whether a name, such as "spawn_points", tells of places that are no route.
static func _denies(name: String) -> bool:
	return RnWords.say(name, RnWords.NO_ROUTE) and not RnWords.say(name, RnWords.PATROL)


func _is_bare(node: Node) -> bool:
	return node.get_class().begins_with("Marker") or (
		node.get_class() in BARE and node.get_child_count() == 0
	)


func _markers_in(node: Node) -> Array[Node]:
	return node.get_children().filter(_is_bare)


func _begin(node: Node) -> RnRoute:
	var route := RnRoute.new()
	route.node = node
	route.key = _stage.origin_of(node)
	route.name = route.key.get_file()
	route.speakers = [node]
	return route


func _of_container(node: Node, is_named: bool) -> RnRoute:
	var placed := node.get_children().filter(_stage.is_placed)
	var stops := _markers_in(node).filter(_stage.is_placed)
	if stops.size() < 2 and is_named:
		stops = placed.filter(is_point)
	var is_other := _denies(node.name) and not is_named
	if stops.size() < 2 or stops.size() * 2 <= placed.size() or is_other:
		return null
	var head: Node = stops[0]
	if next_of(head):
		return _of_chain(head)
	var origin := _stage.origin_of(node)
	var route := of_points(stops, origin, origin.get_file())
	route.node = node
	route.speakers = [node]
	return route if route.length() > 0 else null


func _of_chain(head: Node) -> RnRoute:
	var stops: Array[Node] = []
	var stop := head
	while stop and stop not in stops:
		stops.append(stop)
		stop = next_of(stop)
	var origin := _stage.origin_of(head)
	var route := of_points(stops, origin, origin.get_file())
	if stop:
		route.ending = RnRoute.RnEnding.LOOP
		route.lap_start = stops.find(stop)
	return route


func _of_list(holder: Node, name: String, items: Array, place: Vector3) -> RnRoute:
	var is_named := RnWords.say(name, RnWords.ROUTE)
	var stops: Array[Node] = []
	var vectors := []
	for item: Variant in items:
		if item is NodePath and _stage.follow(holder, str(item)):
			stops.append(_stage.follow(holder, str(item)))
		elif typeof(item) in ([TYPE_VECTOR3] if _stage.is_3d else [TYPE_VECTOR2]):
			vectors.append(item)
	if stops and not is_point(stops[0]):
		return of_node(stops[0], is_named)
	var is_outside := not stops.any(holder.is_ancestor_of)
	if stops and stops.all(is_point) and (is_named or (is_outside and stops.size() > 1)):
		if is_named or RnWords.say(name, RnWords.PLACE) or stops.all(_is_bare) or (
			_stage.is_called(stops[0], RnWords.ROUTE + " " + RnWords.PLACE)
		):
			var key := " ".join(PackedStringArray(stops.map(_stage.origin_of)))
			return of_points(stops, "points:" + key.md5_text().left(8), "")
	if vectors.size() > (0 if is_named else 1):
		return _of_vectors(holder, name, vectors, place)
	return null


## They are in the scene's space, or measured from the body, whichever passes nearer to it.
func _of_vectors(holder: Node, name: String, vectors: Array, place: Vector3) -> RnRoute:
	var route := _begin(holder)
	route.name = ""
	for vector: Variant in vectors:
		route.points.append(RnStage.to_level(null, vector))
	var is_relative := route.distance_to(Vector3.ZERO) < route.distance_to(place)
	var extent := maxf(route.length(), 1.0)
	if not RnWords.say(name, RnWords.ROUTE):
		var is_near := route.distance_to(Vector3.ZERO if is_relative else place) <= extent
		if not is_near or (is_relative and not RnWords.say(name, RnWords.PLACE)):
			return null
	if is_relative and route.distance_to(place) > extent / 4:
		for i in route.points.size():
			route.points[i] += place
	route.close()
	return route


func _of_outline(node: Node) -> RnRoute:
	var route := _begin(node)
	var points: PackedVector2Array = node.get("points" if node is Line2D else "polygon")
	for point in points:
		route.points.append(RnStage.to_level(node, point))
	route.is_line = true
	if node is Polygon2D or node.get("closed"):
		route.ending = RnRoute.RnEnding.LOOP
	route.close()
	return route if points else null


func _of_path(path: Node, follower: Node) -> RnRoute:
	var curve: Resource = path.get("curve")
	var route := _of_curve(path, curve, path) if curve else null
	if not route or not follower:
		return route
	route.speakers.push_front(follower)
	var whole: float = curve.call("get_baked_length")
	var progress: float = follower.get("progress")
	var left := route.length() * progress / maxf(whole, 0.001)
	while left > whole / 1000 and route.first < route.points.size() - 1:
		left -= route.points[route.first].distance_to(route.points[route.first + 1])
		route.first += 1
	route.start = route.points[route.first]
	if left < 0:
		route.start = route.start.move_toward(route.points[route.first - 1], -left)
	return route


func _of_curve(holder: Node, curve: Resource, space: Node) -> RnRoute:
	var route := _begin(holder)
	var count: int = curve.get("point_count")
	if count < 2 or (curve is Curve3D) != _stage.is_3d:
		return null
	var sample := func(at: float) -> Vector3:
		return RnStage.to_level(space, curve.call("samplef", at))
	route.points.append(RnStage.to_level(space, curve.call("get_point_position", 0)))
	for i in count - 1:
		_extend(route, sample, i, i + 1)
	route.is_line = true
	route.ending = RnRoute.RnEnding.LOOP if curve.get("closed") else RnRoute.RnEnding.UNSTATED
	route.close()
	return route if route.points.size() > 1 else null


## Adds the end of a stretch of a curve, after as many points of its bend as it needs.
func _extend(route: RnRoute, sample: Callable, from: float, to: float) -> void:
	var start := route.points[-1]
	var end: Vector3 = sample.call(to)
	for share: float in [0.25, 0.5, 0.75]:
		var point: Vector3 = sample.call(lerpf(from, to, share))
		var off := point.distance_to(Geometry3D.get_closest_point_to_segment(point, start, end))
		if off > (SLACK_METRES if _stage.is_3d else SLACK_PIXELS) and to - from > 0.1:
			_extend(route, sample, from, (from + to) / 2)
			_extend(route, sample, (from + to) / 2, to)
			return
	if not end.is_equal_approx(start):
		route.points.append(end)
