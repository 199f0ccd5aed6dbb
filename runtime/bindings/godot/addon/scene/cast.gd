@tool
## Who is in a scene: the player, the enemies, and the route that each of those follows.

const RnClues := preload("clues.gd")
const RnReport := preload("../level/report.gd")
const RnRoute := preload("route.gd")
const RnRoutes := preload("routes.gd")
const RnStage := preload("stage.gd")
const RnWords := preload("words.gd")


class RnEnemy:
	## Null for one that was added to a route which had nobody.
	var node: Node
	## The node that moves, which may be within that one.
	var body: Node
	## Null for a sentry.
	var route: RnRoute

	## What stands for it in the scene.
	func anchor() -> Node:
		return node if node else route.node


var enemies: Array[RnEnemy] = []
## The player's body or the mark where it starts, or null.
var player: Node
## All who move by themselves, and so are neither walls nor art.
var actors: Array[Node] = []

var _stage: RnStage
var _routes: RnRoutes
var _clues: RnClues
var _report: RnReport
var _idle: Array[RnEnemy] = []


func _init(stage: RnStage, report: RnReport) -> void:
	_stage = stage
	_routes = RnRoutes.new(stage)
	_report = report
	_clues = RnClues.new(stage, _routes)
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


func _search(node: Node) -> void:
	if node.is_in_group(&"ronda_ignore") or node is CanvasLayer:
		return
	var body := _body_of(node)
	if body and _stage.is_called(node, RnWords.DOOR) and not _stage.is_called(node, RnWords.ENEMY):
		return
	if body and _is_player(node, body):
		player = player if player else body
		actors.append(node)
		return
	var enemy := RnEnemy.new()
	enemy.node = node
	enemy.body = body if body else node
	if body or _may_act(node):
		enemy.route = _route_of(enemy, body != null)
		var is_called := _is_called_enemy(node)
		if enemy.route or body or (is_called and RnStage.holds(node, RnStage.TANGIBLE)):
			(enemies if enemy.route else _idle).append(enemy)
			actors.append(node)
			return
		if is_called:
			_leave(node)
	for child in node.get_children():
		_search(child)


## The character that a node is, or that its own scene is built around.
func _body_of(node: Node) -> Node:
	if RnStage.is_any(node, RnStage.CHARACTER) or node.is_in_group(&"ronda_enemy"):
		return node if _stage.is_placed(node) else null
	if not _stage.file_of(node) or RnStage.holds(node, RnStage.GROUND + RnStage.FIXED):
		return null
	var bodies := RnStage.within(node).filter(RnStage.is_any.bind(RnStage.CHARACTER))
	return bodies[0] if bodies.size() == 1 and bodies.all(_stage.is_placed) else null


func _is_player(node: Node, body: Node) -> bool:
	if node.is_in_group(&"ronda_enemy") or RnWords.say(node.name, RnWords.ENEMY):
		return false
	return (
		_stage.is_called(node, RnWords.PLAYER)
		or (
			not _stage.is_called(node, RnWords.ENEMY)
			and (RnStage.holds(node, RnStage.CAMERA) or "Input." in _stage.source_of(body))
			and not _clues.in_fields(node, RnStage.place_of(body), true)
		)
	)


## Areas, rigid bodies, sprites and spawners may follow a route too. Platforms are not enemies.
func _may_act(node: Node) -> bool:
	if not _stage.is_placed(node) or RnStage.holds(node, RnStage.GROUND + RnStage.CHARACTER):
		return false
	var is_own := _stage.has_script(node) or RnStage.is_any(node, RnStage.TANGIBLE)
	var is_container := RnStage.within(node).filter(_stage.file_of).size() > 1
	if not _stage.file_of(node) and (is_container or not is_own):
		return false
	var is_zone := node.get_children().filter(_routes.is_point).filter(
			_stage.is_called.bind(RnWords.PATROL)).size() > 1
	if _stage.is_called(node, RnWords.ROUTE) and (is_zone or not _stage.file_of(node)):
		return false
	if _stage.is_called(node, RnWords.ENEMY):
		return not RnRoutes.is_path(node) or RnStage.holds(node, RnStage.TANGIBLE)
	var is_loose := RnStage.holds(node, RnStage.TANGIBLE) and not RnStage.holds(node, RnStage.FIXED)
	return is_loose and not _routes.next_of(node)


## The last word counts, so a "guard zone" is no guard, and nor is a sign "No monsters".
func _is_called_enemy(node: Node) -> bool:
	for name: String in [node.name, _stage.kind_of(node)] + node.get_groups():
		var words := RnWords.split(name)
		if words and words[-1] != "enemies" and words[-1] in RnWords.ENEMY.split(" "):
			return true
	return false


func _route_of(enemy: RnEnemy, is_character: bool) -> RnRoute:
	var place := RnStage.place_of(enemy.body)
	var is_likely := is_character or _stage.is_called(enemy.node, RnWords.ENEMY)
	var route := _clues.in_fields(enemy.node, place, true)
	route = route if route else _clues.ridden(enemy.node, enemy.body)
	if not route and is_likely:
		route = _clues.in_fields(enemy.node, place, false)
		route = route if route else _clues.naming(enemy.node)
		route = route if route else _clues.through_marks(enemy.node, place)
		route = route if route else _clues.in_source(enemy.node)
		route = route if route else _clues.beside(enemy.node)
	if route and not is_likely:
		var kind := _stage.kind_of(enemy.node)
		_report.guess("Took “%s” for an enemy, since it follows a route." % kind, RnReport.IGNORE)
	return route


func _spare_routes() -> Array[RnRoute]:
	var used: Dictionary[Node, bool] = {}
	var spare: Array[RnRoute] = []
	var use := func(route: RnRoute) -> void:
		for node: Node in [route.node] + route.stops:
			used[node] = true
		for stop in route.stops:
			used[stop.get_parent()] = true
	for enemy in enemies:
		use.call(enemy.route)
	var is_free := func(node: Node) -> bool: return not used.has(node) and not covers(node)
	var loose: Dictionary[String, Array] = {}
	for node in _stage.nodes:
		if not is_free.call(node) or RnRoutes.follower_of(node) or node == _stage.root:
			continue
		var parts := node.get_children()
		var is_called := not parts.is_empty() and parts.all(_stage.is_called.bind(RnWords.PATROL))
		is_called = is_called or _stage.is_called(node, RnWords.ROUTE + " points markers")
		var route := _routes.of_node(node, true) if is_called or RnRoutes.is_path(node) else null
		if route and is_free.call(route.node) and route.stops.all(is_free):
			spare.append(route)
			use.call(route)
		elif _routes.is_point(node) and _stage.is_called(node, RnWords.PATROL):
			var groups := node.get_groups().filter(RnWords.say.bind(RnWords.PATROL))
			var name := "group:%s" % groups[0] if groups else _stage.origin_of(node.get_parent())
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
			func(enemy: RnEnemy) -> bool:
				var is_enemy := _is_enemy(enemy.node) or _speaks_of_patrols(enemy.node)
				return is_enemy and _stage.kind_of(enemy.node) not in kinds)
	for route in spare:
		var name := _stage.path_of(route.node)
		var is_patrol := _is_patrol(route)
		var strangers := _idle.filter(
				func(enemy: RnEnemy) -> bool: return _stage.kind_of(enemy.node) not in kinds)
		var walkers := _nearest(route, _idle, 0.5) if is_patrol else _nearest(route, hopeful, 0.125)
		walkers = walkers if walkers else _nearest(route, strangers, 0.01)
		if is_patrol and spare.filter(_is_patrol).size() == 1 and not route.is_line and hopeful:
			walkers = hopeful.filter(_idle.has)
		var is_taken := RnStage.holds(route.node, RnStage.FIXED + RnStage.CAMERA)
		for part: Node in [route.node] + route.stops:
			is_taken = is_taken or _clues.namers_of(part).any(covers)
		if is_taken or not (is_patrol or walkers):
			_report.leave("may be a route", name, "put it in the group “ronda_route”")
			continue
		if not walkers:
			walkers = [RnEnemy.new()]
			_report.guess("Put an enemy on “%s”, which has none in the scene." % name,
					RnReport.IGNORE)
		for enemy: RnEnemy in walkers:
			if enemy.node:
				_report.guess("Gave “%s” the route “%s”, which nobody names."
						% [enemy.node.name, name], RnReport.IGNORE)
			_idle.erase(enemy)
			enemy.route = route
			enemies.append(enemy)


func _is_patrol(route: RnRoute) -> bool:
	var is_enemys := _stage.is_called(route.node, RnWords.ENEMY)
	return (
		route.node.is_in_group(&"ronda_route")
		or _stage.is_called(route.node, RnWords.PATROL)
		or (is_enemys and _stage.is_called(route.node, RnWords.ROUTE))
		or RnWords.say(route.node.get_parent().name, RnWords.PATROL)
		or route.stops.any(_stage.is_called.bind(RnWords.PATROL))
	)


## The idle one that is nearest to a route and within a share of its length, as a list; or none.
func _nearest(route: RnRoute, among: Array, share: float) -> Array:
	var nearest := []
	var least := route.length() * share
	for enemy: RnEnemy in among.filter(_idle.has):
		var distance := route.distance_to(RnStage.place_of(enemy.body))
		if distance <= least:
			nearest = [enemy]
			least = distance
	return nearest


## The kinds of those who have a route.
func _kinds() -> Array:
	var bodies := enemies.map(func(enemy: RnEnemy) -> Node: return enemy.node)
	return bodies.filter(is_instance_valid).map(_stage.kind_of)


func _is_enemy(node: Node) -> bool:
	var whereabouts := _stage.path_of(node) + " " + _stage.file_of(node)
	return _stage.is_called(node, RnWords.ENEMY) or RnWords.say(whereabouts, RnWords.ENEMY)


func _take_sentries() -> void:
	var kinds := _kinds()
	for enemy in _idle:
		var node := enemy.node
		if _stage.kind_of(node) in kinds or _is_enemy(node):
			enemies.append(enemy)
			if _speaks_of_patrols(node) and _stage.kind_of(node) not in kinds:
				_report.guess("Found no route for “%s”, though it seems to patrol."
						% _stage.kind_of(node), "draw its route in Ronda")
		else:
			_leave(node)


func _leave(node: Node) -> void:
	_report.leave("may be an enemy", _stage.kind_of(node), "put it in the group “ronda_enemy”")


func _speaks_of_patrols(top: Node) -> bool:
	for node in RnStage.within(top):
		var names := " ".join(PackedStringArray(_stage.fields_of(node).keys()))
		var is_called := RnWords.say(names + " " + node.name, RnWords.PATROL)
		if is_called or _stage.source_of(node).containsn("patrol"):
			return true
	return false


func _find_start() -> void:
	for node: Node in _stage.nodes.slice(1).filter(_stage.is_placed):
		if player or not RnWords.say(node.name, RnWords.PLAYER) or covers(node):
			continue
		if _stage.is_called(node, "spawn start") or RnStage.holds(node, RnStage.TANGIBLE):
			player = node
	if player and player not in actors:
		actors.append(player)
