@tool
## The nodes and enemy types for a scene's enemies.

const RnCast := preload("../scene/cast.gd")
const RnElement := preload("element.gd")
const RnEndings := preload("../scene/endings.gd")
const RnGround := preload("../scene/ground.gd")
const RnIds := preload("ids.gd")
const RnReport := preload("report.gd")
const RnRoute := preload("../scene/route.gd")
const RnStage := preload("../scene/stage.gd")
const RnTraits := preload("../scene/traits.gd")
const RnWords := preload("../scene/words.gd")

## The order in which Ronda writes a node's and a type's attributes.
const ORDER := (
	"id x y z next wait facing spawn enemy route speed radius moves altitude body-height "
	+ "sight-range sight-angle"
)

## The nodes of each route, by what it was made from. Enemies that share a route share its nodes.
var routes: Dictionary[String, Array] = {}
var types: Dictionary[String, RnElement] = {}
## The ids of the enemies that the scene did not have before.
var newcomers: Array[String] = []

var _stage: RnStage
var _ground: RnGround
var _report: RnReport
var _traits: RnTraits
var _endings: RnEndings
var _ids: RnIds
## For each route, the node at each of its points.
var _stops: Dictionary[String, Array] = {}
var _manners: Dictionary[String, Array] = {}


func _init(stage: RnStage, cast: RnCast, ground: RnGround, report: RnReport) -> void:
	_stage = stage
	_ground = ground
	_report = report
	_ids = RnIds.new([], stage.memory.enemies())
	_traits = RnTraits.new(stage)
	_endings = RnEndings.new(stage)
	for enemy in cast.enemies:
		if enemy.route:
			_endings.learn(enemy.route, _speakers_of(enemy))
	var names := _names_of(cast.enemies)
	for i in cast.enemies.size():
		_add(cast.enemies[i], names[i])
	for elements: Array in routes.values() + [types.values()]:
		for element: RnElement in elements:
			element.arrange(ORDER.split(" "))


## Each has its node's name, after as many of its parents' as tell it from the others. It keeps
## that id, so that orders, scripts and saved games go on finding it.
func _names_of(enemies: Array[RnCast.RnEnemy]) -> PackedStringArray:
	var paths: Array[String] = []
	for enemy in enemies:
		paths.append("/" + _stage.path_of(enemy.anchor()))
	var names := PackedStringArray()
	for i in paths.size():
		var notes := _stage.memory.notes_on(enemies[i].anchor())
		if notes.has("enemy") and notes.enemy not in names:
			names.append(str(notes.enemy))
			continue
		var name := paths[i].get_file()
		var is_namesake := func(path: String) -> bool: return path.get_file() == name
		var namesakes := paths.filter(is_namesake)
		var folder := paths[i].get_base_dir()
		for depth in range(1, paths[i].count("/")):
			var parent := folder.get_slice("/", depth)
			var shares := func(path: String) -> bool: return path.get_slice("/", depth) == parent
			if not namesakes.all(shares):
				name = name.insert(name.length() - paths[i].get_file().length(), parent + ".")
		if not enemies[i].node and enemies[i].route.key != _stage.origin_of(enemies[i].route.node):
			name = enemies[i].route.name if enemies[i].route.name else name
		names.append(_ids.claim(name))
		notes.get_or_add("enemy", names[-1])
		if enemies[i].node:
			newcomers.append(names[-1])
	return names


func _add(enemy: RnCast.RnEnemy, id: String) -> void:
	var route := enemy.route
	var size := _traits.size_of(enemy.body) if enemy.node else Vector2.ZERO
	var radius := size.x if size.x else 8.0
	var place := RnStage.place_of(enemy.body) if enemy.node else route.points[0]
	if route and enemy.node and route.is_ridden:
		place = route.start
	var spawn := _node(id, place, radius)
	var key := _stage.origin_of(enemy.node) if enemy.node else ""
	if route:
		spawn = _join(spawn, enemy, radius)
	else:
		spawn.put("next", id)
		spawn.put("facing", _traits.facing_of(enemy.body))
		routes[key] = [spawn]
	spawn.put("spawn", true)
	var settings := _traits.settings_of(enemy.node, route)
	settings.merge({"radius": size.x if size.x else NAN, "body-height": size.y if size.y else NAN})
	if _flies(enemy, place, radius):
		settings.merge({"moves": "fly", "altitude": 0})
	_describe(spawn, enemy, settings)


func _flies(enemy: RnCast.RnEnemy, place: Vector3, radius: float) -> bool:
	if not _ground.is_side_view and not (_ground.model and _ground.model.faces):
		return false
	var points := enemy.route.points if enemy.route else PackedVector3Array([place])
	var high := Array(points).filter(_ground.is_in_air.bind(radius)).size()
	var is_named := enemy.node and _stage.is_called(enemy.node, RnWords.FLIGHT)
	var is_carried := enemy.route and enemy.route.is_ridden
	if is_named or (high and is_carried) or (enemy.route and high * 2 > points.size()):
		var name := _stage.kind_of(enemy.anchor())
		_report.guess("Let “%s” fly where its name or its route tells of that." % name,
				"set “Moves” in Ronda")
		return true
	return false


## An enemy keeps its type until it is made an instance of another scene.
func _type_of(node: Node) -> String:
	var notes := _stage.memory.notes_on(node)
	var file: String = notes.get("file", "")
	if not notes.has("type") or (file != _stage.file_of(node) and FileAccess.file_exists(file)):
		notes.type = RnIds.tidy(_stage.kind_of(node))
	notes.file = _stage.file_of(node)
	return notes.type


## The first of a kind gives the type its settings, which are then the designer's to change. Each
## enemy states how it differs from those.
func _describe(spawn: RnElement, enemy: RnCast.RnEnemy, settings: Dictionary) -> void:
	var own := RnElement.new("enemy-type", settings)
	var shared := RnElement.new()
	if enemy.node:
		var kind := _type_of(enemy.node)
		spawn.put("enemy", kind)
		var stated: Dictionary = _stage.memory.types.get_or_add(kind, own.attributes.duplicate())
		for name: String in ["moves", "altitude"]:
			stated.erase(name)
		shared = types.get_or_add(kind, RnElement.new("enemy-type", {"id": kind}.merged(stated)))
	for name in own.attributes:
		if own.text_of(name) != shared.text_of(name):
			spawn.put(name, own.text_of(name))


func _node(id: String, place: Vector3, radius: float) -> RnElement:
	var clear := _ground.settle(place, radius)
	if clear.distance_to(place) > (0.0 if _stage.is_3d else radius * 1.5):
		var fault := "over no floor" if _stage.is_3d else "in a wall"
		_report.warnings.append("“%s” was %s, and has been moved a little." % [id, fault])
	var node := RnElement.new("node", {"id": id, "x": clear.x, "y": clear.y})
	node.put("z", clear.z if _stage.is_3d else NAN)
	return node


## Leads a spawn onto its route, and gives the node that the enemy starts on.
func _join(spawn: RnElement, enemy: RnCast.RnEnemy, radius: float) -> RnElement:
	var route := enemy.route
	var speakers := _speakers_of(enemy)
	var ending := _ending_of(route, speakers)
	var wait: Variant = null if route.is_line else _traits.wait_of(speakers)
	var key := route.key
	if _manners.get_or_add(key, [ending, wait]) != [ending, wait]:
		key = _stage.origin_of(enemy.node)
	var is_new := not routes.has(key)
	if is_new:
		_lay(route, key, ending, wait, spawn.text_of("id"), radius)
	var first: RnElement = _stops[key][route.first % route.points.size()]
	var near := 0.05 if _stage.is_3d else 0.5
	if is_new and _flat(first).distance_to(_flat(spawn)) < near:
		for node: RnElement in routes[key]:
			if node.text_of("next") == first.text_of("id"):
				node.put("next", spawn.text_of("id"))
		first.put("id", spawn.text_of("id"))
		return first
	spawn.put("next", first.text_of("id"))
	routes[key].push_front(spawn)
	return spawn


static func _speakers_of(enemy: RnCast.RnEnemy) -> Array[Node]:
	return enemy.route.speakers + RnStage.within(enemy.node) if enemy.node else enemy.route.speakers


static func _flat(node: RnElement) -> Vector2:
	return Vector2(node.text_of("x").to_float(), node.text_of("y").to_float())


func _ending_of(route: RnRoute, speakers: Array[Node]) -> RnRoute.RnEnding:
	var stated := _traits.ending_of(speakers)
	if route.ending or stated:
		return route.ending if route.ending else stated
	var count := route.points.size()
	var unread := _endings.choice_of(speakers)
	var meant := _endings.meaning_of(unread) if unread else RnRoute.RnEnding.UNSTATED
	if meant:
		var how: String = ["", "a loop", "there and back", "walking once"][meant]
		_report.guess("Took “%s = %d” for %s, as its script is missing." % (unread + [how]),
				"link the last node in Ronda")
		return meant
	if unread:
		_report.guess("“%s” may say how a route ends, but its script is missing." % unread[0],
				"link the last node in Ronda")
	if count < 3 or not route.is_line:
		if count > 2:
			_report.guess("After the last of its waypoints, an enemy goes on to the first.",
					"link the last node in Ronda")
		return RnRoute.RnEnding.LOOP
	var loops := route.points[0].distance_to(route.points[-1]) * 3 <= route.length()
	_report.guess(
			"A path whose ends are near each other is closed into a loop." if loops
			else "At the end of an open path, an enemy walks back along it.",
			"link the last node in Ronda")
	return RnRoute.RnEnding.LOOP if loops else RnRoute.RnEnding.BACK


func _lay(
	route: RnRoute, key: String, ending: RnRoute.RnEnding, wait: Variant, stem: String,
	radius: float
) -> void:
	var order := range(route.points.size())
	if ending == RnRoute.RnEnding.BACK:
		order += range(route.points.size() - 2, 0, -1)
	var nodes: Array[RnElement] = []
	for i: int in order:
		var node := _node(_ids.claim("%s.%d" % [stem, nodes.size() + 1]), route.points[i], radius)
		var own: Variant = _traits.wait_of([route.stops[i]]) if route.stops else null
		node.put("wait", own if own else wait)
		if nodes:
			nodes[-1].put("next", node.text_of("id"))
		nodes.append(node)
	var after_last := nodes[-1 if ending == RnRoute.RnEnding.STOP else route.lap_start]
	nodes[-1].put("next", after_last.text_of("id"))
	nodes[0].put("route", route.name if route.name else stem)
	routes[key] = nodes.duplicate()
	_stops[key] = nodes
