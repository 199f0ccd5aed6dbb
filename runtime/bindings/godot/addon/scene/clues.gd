@tool
## The ways in which a scene ties a body to its route. Each gives null where it finds none.

const RnRoute := preload("route.gd")
const RnRoutes := preload("routes.gd")
const RnStage := preload("stage.gd")
const RnWords := preload("words.gd")

## A string in quotes, or a path after $ or %.
static var _literal := RegEx.create_from_string(r"""["']([^"'\n]+)["']|\$([\w/%]+)|(%[A-Z]\w*)""")

var _stage: RnStage
var _routes: RnRoutes
## For each node, those outside it that name it in a property.
var _namers: Dictionary[Node, Array] = {}


func _init(stage: RnStage, routes: RnRoutes) -> void:
	_stage = stage
	_routes = routes
	for node in _stage.nodes:
		var values := _stage.fields_of(node).values()
		if RnStage.is_any(node, RnStage.REMOTE):
			values.append(node.get("remote_path"))
		for value: Variant in values:
			var named := _stage.follow(node, str(value)) if value is NodePath else null
			if named and named != node and not named.is_ancestor_of(node):
				var namers: Array = _namers.get_or_add(named, [])
				namers.append(node)


func namers_of(node: Node) -> Array:
	return _namers.get(node, [])


## A property that says patrol comes before one that only says path, which may be for a chase.
func in_fields(top: Node, place: Vector3, is_named: bool) -> RnRoute:
	var found: RnRoute = null
	for holder in RnStage.within(top):
		var fields := _stage.fields_of(holder)
		for name: String in fields:
			if RnWords.say(name, RnWords.ROUTE) != is_named:
				continue
			var route := _routes.of_field(holder, name, fields[name], place)
			var is_part := route and route.node != holder and top.is_ancestor_of(route.node)
			if not route or (is_part and not is_named and not _is_named_route(route)):
				continue
			route.speakers.append(holder)
			if RnWords.say(name, "patrol"):
				return route
			found = found if found else route
	return found


## The route names its walker.
func naming(top: Node) -> RnRoute:
	for namer: Node in namers_of(top):
		if _stage.is_called(namer, RnWords.ROUTE) and not RnStage.is_any(namer, RnStage.CHARACTER):
			var route := _routes.of_node(namer, true)
			route = route if route else in_fields(namer, RnStage.place_of(top), true)
			if route:
				return route
	return null


## A path within a body may be the arc of a jump or a blow, which moves only a part of the body.
func _is_named_route(route: RnRoute) -> bool:
	if not RnRoutes.is_path(route.node):
		return _stage.is_called(route.node, RnWords.PATROL)
	var moves_part := RnStage.holds(route.node, RnStage.REMOTE + RnStage.TANGIBLE)
	return _stage.is_called(route.node, RnWords.ROUTE) and not moves_part


## It hangs from a path, or something on a path moves it.
func ridden(top: Node, body: Node) -> RnRoute:
	var carriers: Array = [body] + namers_of(top) + namers_of(body)
	for part in RnStage.within(top):
		if RnStage.is_any(part, RnStage.TANGIBLE) and body == top:
			carriers.append(part)
	for carrier: Node in carriers:
		if RnRoutes.follower_of(carrier):
			var route := _routes.of_follower(RnRoutes.follower_of(carrier))
			if route:
				route.is_ridden = true
			return route
		if RnRoutes.is_path(carrier):
			return _routes.of_node(carrier, true)
	var parent := top.get_parent()
	return _routes.of_node(parent, true) if RnRoutes.is_path(parent) else null


## Each of its stops is a property, as with "point_a" and "point_b".
func through_marks(top: Node, place: Vector3) -> RnRoute:
	var stops: Array[Node] = []
	var vectors := []
	var is_named := false
	for holder in RnStage.within(top):
		var fields := _stage.fields_of(holder)
		for name: String in fields:
			var value: Variant = fields[name]
			var mark := _stage.follow(holder, str(value)) if value is NodePath else null
			if not RnWords.say(name, RnWords.PLACE + " start end " + RnWords.ROUTE):
				continue
			if RnWords.say(name, RnWords.NO_ROUTE + " home player"):
				continue
			var is_patrol := RnWords.say(name, RnWords.PATROL)
			if mark and _routes.is_point(mark) and mark not in stops and mark != top:
				if is_patrol or not top.is_ancestor_of(mark):
					stops.append(mark)
					is_named = is_named or is_patrol or _stage.is_called(mark, RnWords.PATROL)
			elif holder == top and typeof(value) in [TYPE_VECTOR2, TYPE_VECTOR3] and value:
				vectors.append(value)
	if stops.size() == 1 and is_named:
		stops.append(top)
	if stops.size() > 1:
		return _routes.of_points(stops, _stage.origin_of(top), "")
	return _routes.of_field(top, "points", vectors, place) if vectors.size() > 1 else null


## Its script names a group or a node.
func in_source(top: Node) -> RnRoute:
	for holder in RnStage.within(top):
		var stops: Array[Node] = []
		for found in _literal.search_all(_stage.source_of(holder)):
			var name := found.get_string(1) + found.get_string(2) + found.get_string(3)
			if not RnWords.say(name, RnWords.ROUTE + " point marker") or " " in name or ":" in name:
				continue
			var route := _routes.of_name(holder, name, false)
			if route and (not top.is_ancestor_of(route.node) or _is_named_route(route)):
				route.speakers.append(holder)
				return route
			var mark := _stage.follow(holder, name)
			var is_stop := mark and _routes.is_point(mark) and mark not in stops
			if is_stop and (RnWords.say(name, RnWords.PATROL) or not top.is_ancestor_of(mark)):
				if not RnWords.say(name, RnWords.NO_ROUTE):
					stops.append(mark)
		if stops.size() > 1:
			return _routes.of_points(stops, _stage.origin_of(top), "")
	return null


## A route hangs from it, or the two have a parent to themselves.
func beside(top: Node) -> RnRoute:
	var near := top.get_children()
	var parent := top.get_parent()
	var characters := RnStage.within(parent).filter(RnStage.is_any.bind(RnStage.CHARACTER))
	if parent != _stage.root and characters.size() == 1:
		near += parent.get_children()
	for node in near:
		if node != top and (RnRoutes.is_path(node) or _stage.is_called(node, RnWords.ROUTE)):
			var route := _routes.of_node(node, true)
			if route and (not RnRoutes.is_path(node) or _is_named_route(route)):
				return route
	var is_own := func(node: Node) -> bool: return _stage.file_of(top) and node.owner == top
	var marks := near.filter(_routes.is_point).filter(
			func(node: Node) -> bool:
				var is_mark: bool = node.get_class().begins_with("Marker") and not is_own.call(node)
				is_mark = is_mark and _stage.is_called(node, "point marker")
				return (is_mark or _stage.is_called(node, RnWords.PATROL)) and not (
						_stage.is_called(node, RnWords.NO_ROUTE)))
	return _routes.of_points(marks, _stage.origin_of(top), "") if marks.size() > 1 else null
