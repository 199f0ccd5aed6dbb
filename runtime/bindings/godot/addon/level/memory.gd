@tool
## What a scene was like when its level was last refreshed.
##
## The level knows each node by its origin, which is the path that the node had when it was first
## met. This finds the node again once it has been renamed or given another parent.

## What a node is known by, the surest first.
const MARKS: Array[String] = ["id", "path", "look"]

## The scene's files that could be loaded.
var files: Array = []
## The settings that each enemy type came with.
var types := {}
## For a file that cannot be read, the line and the cause.
var fault := ""

## For each origin, its node's marks and whatever else was noted of it.
var _notes := {}
var _origins: Dictionary[Node, String] = {}
var _used: Dictionary[String, bool] = {}
var _mark_of: Callable


func _init(text := "{}") -> void:
	var json := JSON.new()
	if json.parse(text) != OK:
		fault = "%d: %s" % [json.get_error_line() + 1, json.get_error_message()]
	elif not _is_sound(json.data):
		fault = "1: this is not what the addon wrote"
	else:
		var whole: Dictionary = json.data
		files = whole.get("files", [])
		types = whole.get("types", {})
		_notes = whole.get("nodes", {})


## [param mark_of] takes a node and one of the marks.
func recognise(nodes: Array[Node], mark_of: Callable) -> void:
	_mark_of = mark_of
	var missing := _notes.duplicate()
	for mark in MARKS:
		var sought: Dictionary[String, Array] = {}
		for origin: String in missing:
			var notes: Dictionary = missing[origin]
			var origins: Array = sought.get_or_add(notes.get(mark, ""), [])
			origins.append(origin)
		sought.erase("")
		for node in nodes:
			if not sought or _origins.has(node):
				continue
			var origins: Array = sought.get(mark_of.call(node, mark), [])
			if origins:
				_origins[node] = origins.pop_front()
				missing.erase(_origins[node])
	# Godot gives the name of a deleted node to the next of its kind, which is not the same one.
	for notes: Dictionary in missing.values():
		notes.erase("path")


func origin_of(node: Node) -> String:
	if not _origins.has(node):
		var path: String = _mark_of.call(node, "path")
		var number := 1
		_origins[node] = path
		while _notes.has(_origins[node]):
			number += 1
			_origins[node] = "%s-%d" % [path, number]
	var origin := _origins[node]
	if not _used.has(origin):
		_used[origin] = true
		var notes: Dictionary = _notes.get_or_add(origin, {})
		for mark in MARKS:
			notes[mark] = _mark_of.call(node, mark)
	return origin


## Texts to keep with a node. One that has an "enemy" is remembered after it has left the scene.
func notes_on(node: Node) -> Dictionary:
	return _notes[origin_of(node)]


## The ids of all the enemies that the scene has had.
func enemies() -> Array:
	var ids := _notes.values().map(func(notes: Dictionary) -> String: return notes.get("enemy", ""))
	return ids.filter(func(id: String) -> bool: return id != "")


## With a line for each thing, so that two people's changes merge.
func write() -> String:
	var kept := {}
	for origin: String in _notes:
		if _used.has(origin) or "enemy" in _notes[origin]:
			kept[origin] = _notes[origin]
	return JSON.stringify({"files": files, "nodes": kept, "types": types}, "\t") + "\n"


static func _is_sound(data: Variant) -> bool:
	if data is not Dictionary:
		return false
	var whole: Dictionary = data
	var is_text := func(value: Variant) -> bool: return value is String
	var is_notes := func(value: Variant) -> bool: return _holds(value, is_text)
	return (
		whole.get("files", []) is Array
		and _holds(whole.get("nodes", {}), is_notes)
		and _holds(whole.get("types", {}), is_notes)
	)


static func _holds(value: Variant, is_wanted: Callable) -> bool:
	if value is not Dictionary:
		return false
	var dictionary: Dictionary = value
	return dictionary.values().all(is_wanted)
