@tool
## Who is in a scene: the player, the enemies, and the route that each of those follows.

const Report := preload("../level/report.gd")
const Route := preload("route.gd")
const Routes := preload("routes.gd")
const Stage := preload("stage.gd")
const Words := preload("words.gd")

const CHARACTER: Array[String] = ["CharacterBody2D", "CharacterBody3D"]
const GROUND: Array[String] = ["TileMap", "TileMapLayer", "GridMap"]
const FIXED: Array[String] = ["StaticBody2D", "StaticBody3D"]
const TANGIBLE: Array[String] = [
	"CollisionObject2D", "CollisionObject3D", "NavigationAgent2D", "NavigationAgent3D"
]


class Enemy:
	## Null for one that was added to a route which had nobody.
	var node: Node
	## The node that moves, which may be within that one.
	var body: Node
	## Null for a sentry.
	var route: Route


var enemies: Array[Enemy] = []
## The player's body or the mark where it starts, or null.
var player: Node
## All who move by themselves, and so are neither walls nor art.
var actors: Array[Node] = []

## A string in quotes, or a path after $ or %.
static var _literal := RegEx.create_from_string(r"""["']([^"'\n]+)["']|\$([\w/%]+)|(%[A-Z]\w*)""")

var _stage: Stage
var _routes: Routes
var _report: Report
var _idle: Array[Enemy] = []
## For each node, those outside it that name it in a property.
var _namers: Dictionary[Node, Array] = {}


func _init(stage: Stage, report: Report) -> void:
	_stage = stage
	_routes = Routes.new(stage)
	_report = report
	_find_namers()
	for child in stage.root.get_children():
		_search(child)
	_take_spare_routes()
	_take_sentries()
	_find_start()


## Whether a node is part of an actor, or the designer has said to leave it.
func covers(node: Node) -> bool:
	return node != null and (
		node in actors or node.is_in_group(&"ronda_ignore") or covers(node.get_parent())
	)


func _find_namers() -> void:
	for node in _stage.nodes:
		var values := _stage.fields_of(node).values()
		if node is RemoteTransform2D or node is RemoteTransform3D:
			values.append(node.get("remote_path"))
		for value: Variant in values:
			var named := _stage.follow(node, str(value)) if value is NodePath else null
			if named and named != node and not named.is_ancestor_of(node):
				var namers: Array = _namers.get_or_add(named, [])
				namers.append(node)


func _search(node: Node) -> void:
	if node.is_in_group(&"ronda_ignore") or node is CanvasLayer:
		return
	var body := _body_of(node)
	if body and _stage.is_called(node, Words.DOOR) and not _stage.is_called(node, Words.ENEMY):
		return
	if body and _is_player(node, body):
		player = player if player else body
		actors.append(node)
		return
	var enemy := Enemy.new()
	enemy.node = node
	enemy.body = body if body else node
	if body or _may_act(node):
		enemy.route = _route_of(enemy, body != null)
		if enemy.route or body or _is_called_enemy(node):
			(enemies if enemy.route else _idle).append(enemy)
			actors.append(node)
			return
	for child in node.get_children():
		_search(child)


## The character that a node is, or that its own scene is built around.
func _body_of(node: Node) -> Node:
	if Stage.is_any(node, CHARACTER) or node.is_in_group(&"ronda_enemy"):
		return node if _stage.is_placed(node) else null
	if not _stage.file_of(node) or Stage.holds(node, GROUND + FIXED):
		return null
	var bodies := Stage.within(node).filter(Stage.is_any.bind(CHARACTER)).filter(_stage.is_placed)
	return bodies[0] if bodies.size() == 1 else null


func _is_player(node: Node, body: Node) -> bool:
	if node.is_in_group(&"ronda_enemy") or Words.say(node.name, Words.ENEMY):
		return false
	return (
		_stage.is_called(node, Words.PLAYER)
		or (
			not _stage.is_called(node, Words.ENEMY)
			and (Stage.holds(node, ["Camera2D", "Camera3D"]) or "Input." in _stage.source_of(body))
			and not _route_in_fields(node, Stage.place_of(body), true)
		)
	)


## Areas, rigid bodies, sprites and spawners may follow a route too. Platforms are not enemies.
func _may_act(node: Node) -> bool:
	if not _stage.is_placed(node) or Stage.holds(node, GROUND + CHARACTER):
		return false
	var is_own := _stage.has_script(node) or _stage.file_of(node) or Stage.is_any(node, TANGIBLE)
	var parts := Stage.within(node).filter(func(part: Node) -> bool: return _stage.file_of(part) != "")
	if not is_own or (parts.size() > 1 and not _stage.file_of(node)):
		return false
	if _stage.is_called(node, Words.ROUTE) and not _stage.file_of(node):
		return false
	if _stage.is_called(node, Words.ENEMY):
		return not Routes.is_path(node) or Stage.holds(node, TANGIBLE)
	return Stage.holds(node, TANGIBLE) and not Stage.holds(node, FIXED) and not _routes.next_of(node)


## The last word counts, so a "guard zone" is no guard.
func _is_called_enemy(node: Node) -> bool:
	for name: String in [node.name, _stage.kind_of(node)] + node.get_groups():
		var words := Words.split(name)
		if words and Words.say(words[-1], Words.ENEMY) and Stage.holds(node, TANGIBLE):
			return true
	return false


func _route_of(enemy: Enemy, is_character: bool) -> Route:
	var place := Stage.place_of(enemy.body)
	var is_likely := is_character or _stage.is_called(enemy.node, Words.ENEMY)
	var route := _route_in_fields(enemy.node, place, true)
	route = route if route else _route_ridden(enemy)
	if not route and is_likely:
		route = _route_in_fields(enemy.node, place, false)
		route = route if route else _route_through_marks(enemy.node, place)
		route = route if route else _route_in_source(enemy.node)
		route = route if route else _route_beside(enemy.node)
	if route and not is_likely:
		_report.guess("Took “%s” for an enemy, since it follows a route." % _stage.kind_of(enemy.node),
				Report.IGNORE)
	return route


func _route_in_fields(top: Node, place: Vector3, is_named: bool) -> Route:
	for holder in Stage.within(top):
		var fields := _stage.fields_of(holder)
		for name: String in fields:
			if Words.say(name, Words.ROUTE) != is_named:
				continue
			var route := _routes.of_field(holder, name, fields[name], place)
			var is_part := route and route.node != holder and top.is_ancestor_of(route.node)
			if route and (not is_part or _is_named_route(route) or is_named):
				route.speakers.append(holder)
				return route
	return null


## A path within a body may be the arc of a jump or a blow, which moves only a part of the body.
func _is_named_route(route: Route) -> bool:
	if not Routes.is_path(route.node):
		return _stage.is_called(route.node, Words.PATROL)
	var moves_part := Stage.holds(route.node, ["RemoteTransform2D", "RemoteTransform3D"] + TANGIBLE)
	return _stage.is_called(route.node, Words.ROUTE) and not moves_part


## It hangs from a path, or something on a path moves it.
func _route_ridden(enemy: Enemy) -> Route:
	var carriers: Array = [enemy.body] + _namers.get(enemy.node, []) + _namers.get(enemy.body, [])
	for part in Stage.within(enemy.node):
		if Stage.is_any(part, TANGIBLE) and enemy.body == enemy.node:
			carriers.append(part)
	for carrier: Node in carriers:
		if Routes.follower_of(carrier):
			var route := _routes.of_follower(Routes.follower_of(carrier))
			if route:
				route.is_ridden = true
			return route
		if Routes.is_path(carrier):
			return _routes.of_node(carrier, true)
	var parent := enemy.node.get_parent()
	return _routes.of_node(parent, true) if Routes.is_path(parent) else null


## Each of its stops is a property, as with "point_a" and "point_b".
func _route_through_marks(top: Node, place: Vector3) -> Route:
	var stops: Array[Node] = []
	var vectors := []
	var is_named := false
	for holder in Stage.within(top):
		var fields := _stage.fields_of(holder)
		for name: String in fields:
			var value: Variant = fields[name]
			var mark := _stage.follow(holder, str(value)) if value is NodePath else null
			if not Words.say(name, Words.PLACE + " start end " + Words.ROUTE):
				continue
			if Words.say(name, Words.NO_ROUTE + " home player"):
				continue
			var is_patrol := Words.say(name, Words.PATROL)
			if mark and _routes.is_point(mark) and mark not in stops and mark != top:
				if is_patrol or not top.is_ancestor_of(mark):
					stops.append(mark)
					is_named = is_named or is_patrol or _stage.is_called(mark, Words.PATROL)
			elif holder == top and typeof(value) in [TYPE_VECTOR2, TYPE_VECTOR3] and value:
				vectors.append(value)
	if stops.size() == 1 and is_named:
		stops.append(top)
	if stops.size() > 1:
		return _routes.of_points(stops, _stage.path_of(top), "")
	return _routes.of_field(top, "points", vectors, place) if vectors.size() > 1 else null


## Its script names a group or a node.
func _route_in_source(top: Node) -> Route:
	for holder in Stage.within(top):
		var stops: Array[Node] = []
		for found in _literal.search_all(_stage.source_of(holder)):
			var name := found.get_string(1) + found.get_string(2) + found.get_string(3)
			if not Words.say(name, Words.ROUTE + " point marker") or " " in name or ":" in name:
				continue
			var route := _routes.of_name(holder, name, false)
			if route and (not top.is_ancestor_of(route.node) or _is_named_route(route)):
				route.speakers.append(holder)
				return route
			var mark := _stage.follow(holder, name)
			var is_stop := mark and _routes.is_point(mark) and mark not in stops
			if is_stop and (Words.say(name, Words.PATROL) or not top.is_ancestor_of(mark)):
				if not Words.say(name, Words.NO_ROUTE):
					stops.append(mark)
		if stops.size() > 1:
			return _routes.of_points(stops, _stage.path_of(top), "")
	return null


## A route hangs from it, or the two have a parent to themselves.
func _route_beside(top: Node) -> Route:
	var near := top.get_children()
	var parent := top.get_parent()
	var is_alone := Stage.within(parent).filter(Stage.is_any.bind(CHARACTER)).size() == 1
	if parent != _stage.root and is_alone:
		near += parent.get_children()
	for node in near:
		if node != top and (Routes.is_path(node) or _stage.is_called(node, Words.ROUTE)):
			var route := _routes.of_node(node, true)
			if route and (not Routes.is_path(node) or _is_named_route(route)):
				return route
	var is_own := func(node: Node) -> bool: return _stage.file_of(top) and node.owner == top
	var marks := near.filter(_routes.is_point).filter(
			func(node: Node) -> bool:
				var is_mark: bool = node.get_class().begins_with("Marker") and not is_own.call(node)
				is_mark = is_mark and _stage.is_called(node, "point marker")
				return (is_mark or _stage.is_called(node, Words.PATROL)) and not (
						_stage.is_called(node, Words.NO_ROUTE)))
	return _routes.of_points(marks, _stage.path_of(top), "") if marks.size() > 1 else null


func _spare_routes() -> Array[Route]:
	var used: Dictionary[Node, bool] = {}
	var spare: Array[Route] = []
	var use := func(route: Route) -> void:
		for node: Node in [route.node] + route.stops:
			used[node] = true
	for enemy in enemies:
		use.call(enemy.route)
	var is_free := func(node: Node) -> bool: return not used.has(node) and not covers(node)
	var loose: Dictionary[String, Array] = {}
	for node in _stage.nodes:
		if not is_free.call(node) or Routes.follower_of(node) or node == _stage.root:
			continue
		var parts := node.get_children()
		var is_called := not parts.is_empty() and parts.all(_stage.is_called.bind(Words.PATROL))
		is_called = is_called or _stage.is_called(node, Words.ROUTE + " point marker")
		var route := _routes.of_node(node, true) if is_called or Routes.is_path(node) else null
		if route and is_free.call(route.node) and route.stops.all(is_free):
			spare.append(route)
			use.call(route)
		elif _routes.is_point(node) and _stage.is_called(node, Words.PATROL):
			var groups := node.get_groups().filter(Words.say.bind(Words.PATROL))
			var name := "group:%s" % groups[0] if groups else _stage.path_of(node.get_parent())
			var stops: Array = loose.get_or_add(name, [])
			stops.append(node)
	for name in loose:
		if loose[name].size() > 1:
			spare.append(_routes.of_points(loose[name], name, ""))
	return spare


## A route that nobody names goes to an idle enemy that stands by it, or else gets one of its own.
func _take_spare_routes() -> void:
	var spare := _spare_routes()
	var kinds := _kinds()
	var hopeful := _idle.filter(
			func(enemy: Enemy) -> bool:
				var is_enemy := _is_enemy(enemy.node) or _speaks_of_patrols(enemy.node)
				return is_enemy and _stage.kind_of(enemy.node) not in kinds)
	for route in spare:
		var name := _stage.path_of(route.node)
		var is_patrol := _is_patrol(route)
		var walkers := _nearest(route, _idle if is_patrol else hopeful, is_patrol)
		if is_patrol and spare.filter(_is_patrol).size() == 1 and not route.is_line and hopeful:
			walkers = hopeful.filter(_idle.has)
		if Stage.holds(route.node, FIXED + ["Camera2D", "Camera3D"]) or not (is_patrol or walkers):
			_report.leave("may be a route", name, "put it in the group “ronda_route”")
			continue
		if not walkers:
			walkers = [Enemy.new()]
			_report.guess("Put an enemy on “%s”, for which the scene has none." % name, Report.IGNORE)
		for enemy: Enemy in walkers:
			if enemy.node:
				_report.guess("Gave “%s” the route “%s”, which nobody names." % [enemy.node.name, name],
						Report.IGNORE)
			_idle.erase(enemy)
			enemy.route = route
			enemies.append(enemy)


func _is_patrol(route: Route) -> bool:
	var is_enemys := _stage.is_called(route.node, Words.ENEMY)
	return (
		route.node.is_in_group(&"ronda_route")
		or _stage.is_called(route.node, Words.PATROL)
		or (is_enemys and _stage.is_called(route.node, Words.ROUTE))
		or Words.say(route.node.get_parent().name, Words.PATROL)
		or route.stops.any(_stage.is_called.bind(Words.PATROL))
	)


## The idle one that is nearest to a route, as a list of one; or none.
func _nearest(route: Route, among: Array, is_patrol: bool) -> Array:
	var nearest := []
	var least := route.length() / (2 if is_patrol else 8)
	for enemy: Enemy in among.filter(_idle.has):
		var distance := route.distance_to(Stage.place_of(enemy.body))
		if distance <= least:
			nearest = [enemy]
			least = distance
	return nearest


## The kinds of those who have a route.
func _kinds() -> Array:
	return enemies.map(func(enemy: Enemy) -> String: return _stage.kind_of(enemy.node) if enemy.node else "")


func _is_enemy(node: Node) -> bool:
	var whereabouts := _stage.path_of(node) + " " + _stage.file_of(node)
	return _stage.is_called(node, Words.ENEMY) or Words.say(whereabouts, Words.ENEMY)


func _take_sentries() -> void:
	var kinds := _kinds()
	for enemy in _idle:
		var node := enemy.node
		if _stage.kind_of(node) in kinds or _is_enemy(node):
			enemies.append(enemy)
			if _speaks_of_patrols(node) and _stage.kind_of(node) not in kinds:
				_report.guess("Found no route for “%s”, though it seems to patrol, so it stands still."
						% _stage.kind_of(node), "draw its route in Ronda")
		else:
			_report.leave("may be an enemy", _stage.kind_of(node), "put it in the group “ronda_enemy”")


func _speaks_of_patrols(top: Node) -> bool:
	for node in Stage.within(top):
		var names := " ".join(PackedStringArray(_stage.fields_of(node).keys()))
		if Words.say(names + " " + node.name, Words.PATROL) or _stage.source_of(node).containsn("patrol"):
			return true
	return false


func _find_start() -> void:
	for node in _stage.nodes:
		var is_start := _stage.is_called(node, "spawn start") or Stage.holds(node, TANGIBLE)
		if not player and _stage.is_placed(node) and is_start and not covers(node):
			player = node if node != _stage.root and Words.say(node.name, Words.PLAYER) else null
	if player and player not in actors:
		actors.append(player)
