@tool
## Brings a scene's patrols into a level. A route follows the scene until it is changed in Ronda.
##
## No enemy is ever taken away, since a designer deletes the scene's own once Ronda has them.

const RnElement := preload("element.gd")
const RnIds := preload("ids.gd")
const RnPatrols := preload("patrols.gd")
const RnReport := preload("report.gd")

var _level: RnElement
var _report: RnReport
var _records: Dictionary[String, RnElement] = {}
## For each node's id, all the nodes of its route.
var _routes: Dictionary[String, Array] = {}
var _places: Dictionary[String, bool] = {}
## The ids that orders and waves name.
var _named: Array[String] = []


func _init(level: RnElement, report: RnReport) -> void:
	_level = level
	_report = report
	for record in level.all("imported-route"):
		_records[record.text_of("origin")] = record
	var nodes := level.all("node")
	for node in nodes:
		_routes[node.text_of("id")] = [node]
		_places[_place_of(node)] = true
	for node in nodes:
		for way: RnElement in [node] + node.all("branch"):
			_unite(node.text_of("id"), way.text_of("next"))
	for element: RnElement in level.all("order") + level.all("squad"):
		for name: String in ["who", "node", "from"]:
			_named.append(element.text_of(name))


func take(patrols: RnPatrols) -> void:
	var gone: Dictionary[RnElement, bool] = {}
	var taken: Array[String] = []
	for origin in patrols.routes:
		var nodes := patrols.routes[origin]
		var record: RnElement = _records.get(origin)
		if record and record.text_of("digest") == _digest_of(nodes):
			continue
		if _has_lost_its_route(nodes, record):
			continue
		if not record and _is_left_behind(nodes):
			_level.first("source").add(RnElement.new("imported-route", {"origin": origin}))
			continue
		var replaced := _records_for(nodes, record)
		if replaced.all(_gives_way.bind(nodes)):
			taken.append(origin)
			for old in replaced:
				gone[old] = true
				for node: RnElement in _routes[old.text_of("node")]:
					gone[node] = true
		elif not replaced.all(_has_lost_enemies.bind(nodes)):
			_report.warnings.append(
					"The route of “%s” %s" % [replaced[0].text_of("node"), RnReport.BOTH])
		else:
			for id: String in _ids_of(nodes, true).filter(patrols.newcomers.has):
				_report.warnings.append(
						"The route of “%s” is Ronda's own now, so add that enemy there." % id)
	_level.remove(gone)
	var ids := RnIds.new(_level.all("node"))
	for origin in taken:
		_add(origin, patrols, ids)


## Of what its nodes say, in any order.
static func _digest_of(nodes: Array) -> String:
	var digests := PackedStringArray()
	for node: RnElement in nodes:
		digests.append(node.digest())
	digests.sort()
	return "".join(digests).md5_text().left(8)


static func _ids_of(nodes: Array, only_spawns: bool) -> Array[String]:
	var ids: Array[String] = []
	for node: RnElement in nodes:
		if node.text_of("spawn") or not only_spawns:
			ids.append(node.text_of("id"))
	return ids


static func _place_of(node: RnElement) -> String:
	return "%s %s %s" % [node.text_of("x"), node.text_of("y"), node.text_of("z")]


## Points that the level has already, and whose enemy has been deleted from the scene.
func _is_left_behind(nodes: Array) -> bool:
	var has_body := nodes.any(func(node: RnElement) -> bool: return node.text_of("enemy") != "")
	return not has_body and nodes.any(
			func(node: RnElement) -> bool: return _places.has(_place_of(node)))


## A sentry in the scene that once brought a route with it. Its path or its script may be gone.
func _has_lost_its_route(nodes: Array, record: RnElement) -> bool:
	var own: Array = _routes.get(_ids_of(nodes, true)[0], [])
	if nodes.size() > 1 or own.size() < 2:
		return false
	if record:
		return record.text_of("digest") == _digest_of(own)
	var ids := _ids_of(own, true)
	return _records.values().any(func(each: RnElement) -> bool: return each.text_of("node") in ids)


func _unite(one: String, other: String) -> void:
	if not _routes.has(other) or is_same(_routes[one], _routes[other]):
		return
	var is_smaller := _routes[one].size() < _routes[other].size()
	var whole := _routes[other if is_smaller else one]
	for node: RnElement in _routes[one if is_smaller else other]:
		whole.append(node)
		_routes[node.text_of("id")] = whole


## The route's own record, and those of the routes that its enemies had before.
func _records_for(nodes: Array, own: RnElement) -> Array[RnElement]:
	var spawns := _ids_of(nodes, true)
	var records: Array[RnElement] = []
	for record: RnElement in _records.values():
		if record == own or record.text_of("node") in spawns:
			records.append(record)
	return records


func _has_lost_enemies(record: RnElement, fresh: Array) -> bool:
	var spawns := _ids_of(fresh, true)
	var own: Array = _routes.get(record.text_of("node"), [])
	return not own or not _ids_of(own, true).all(spawns.has)


func _gives_way(record: RnElement, fresh: Array) -> bool:
	if _has_lost_enemies(record, fresh):
		return false
	var own := _routes[record.text_of("node")]
	var is_needed := _ids_of(own, false).filter(_named.has).all(_ids_of(fresh, true).has)
	return is_needed and _digest_of(own) == record.text_of("digest")


func _add(origin: String, patrols: RnPatrols, ids: RnIds) -> void:
	var nodes := patrols.routes[origin]
	var digest := _digest_of(nodes)
	var renamed: Dictionary[String, String] = {}
	for id in _ids_of(nodes, false):
		renamed[id] = ids.claim(id)
	for node: RnElement in nodes:
		var type: RnElement = patrols.types.get(node.text_of("enemy"))
		if type and type.text_of("id") not in _ids_of(_level.all("enemy-type"), false):
			_level.section("enemy-type").add(type)
		node.put("id", renamed[node.text_of("id")])
		node.put("next", renamed[node.text_of("next")])
		_level.section("node").add(node)
	_level.first("source").add(RnElement.new("imported-route", {
		"origin": origin, "node": _ids_of(nodes, true)[0], "digest": digest
	}))
