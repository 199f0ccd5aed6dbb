@tool
## Brings a scene's walls and doors into a level that may have been worked on since the last time.
##
## A record under <source> says how each was imported, the level says what the designer made of it,
## and the scene says what there is now. The designer wins.

const RnElement := preload("element.gd")
const RnIds := preload("ids.gd")
const RnPlan := preload("../scene/plan.gd")
const RnReport := preload("report.gd")

const NAMING: Array[String] = ["id", "points", "origin"]

## The outlines of tiles that the designer changed or deleted, whose tiles are not to come again.
var claims: Dictionary[PackedVector2Array, int] = {}

var _level: RnElement
var _report: RnReport
var _records: Dictionary[String, RnElement] = {}
var _own: Dictionary[String, RnElement] = {}
var _gone: Dictionary[RnElement, bool] = {}


func _init(level: RnElement, report: RnReport) -> void:
	_level = level
	_report = report
	for record in level.all("imported"):
		_records[_key_of(record)] = record
	for shape: RnElement in level.all("wall") + level.all("door"):
		var key := _key_of(shape)
		# A copy has the origin too. The one that still has the shape is the imported one.
		if _records.has(key) and (not _own.has(key) or not _has_shape(_own[key], _records[key])):
			_own[key] = shape
	for key in _records:
		if _records[key].text_of("origin").begins_with(RnPlan.TILES) and not _is_untouched(key):
			claims[_records[key].points_of("shape")] = 0


func take(shapes: Array[RnElement]) -> void:
	var fresh: Dictionary[String, RnElement] = {}
	for shape in shapes:
		fresh[_key_of(shape)] = shape
	for key in _records:
		if not fresh.has(key):
			_retire(key)
	_level.remove(_gone)
	var ids: Dictionary[String, RnIds] = {
		"wall": RnIds.new(_level.all("wall")), "door": RnIds.new(_level.all("door"))
	}
	for key in fresh:
		var shape := fresh[key]
		if not _records.has(key):
			shape.put("id", ids[shape.tag].claim(shape.text_of("id")))
			_level.section(shape.tag).add(shape)
			_records[key] = _level.first("source").add(RnElement.new("imported"))
		elif _own.has(key):
			_update(_own[key], _records[key], shape)
		_records[key].attributes = RnElement.new("", {
			"as": "" if shape.tag == "wall" else shape.tag,
			"origin": shape.text_of("origin"),
			"shape": shape.text_of("points"),
			"digest": shape.digest(NAMING),
		}).attributes


static func _key_of(element: RnElement) -> String:
	var kind := element.text_of("as") if element.tag == "imported" else element.tag
	return "%s %s" % [kind if kind else "wall", element.text_of("origin")]


static func _has_shape(shape: RnElement, record: RnElement) -> bool:
	return shape.text_of("points") == record.text_of("shape")


static func _has_rest(shape: RnElement, record: RnElement) -> bool:
	return shape.digest(NAMING) == record.text_of("digest")


func _is_untouched(key: String) -> bool:
	var own: RnElement = _own.get(key)
	return own and _has_shape(own, _records[key]) and _has_rest(own, _records[key])


## Its shape and the rest of it each follow the scene, unless the designer changed that.
func _update(own: RnElement, record: RnElement, fresh: RnElement) -> void:
	var keeps_shape := not _has_shape(own, record)
	var keeps_rest := not _has_rest(own, record)
	var shapes_clash := keeps_shape and not _has_shape(fresh, record)
	if shapes_clash or (keeps_rest and not _has_rest(fresh, record)):
		_warn(own)
	var points := (own if keeps_shape else fresh).text_of("points")
	var id := own.text_of("id")
	if not keeps_rest:
		own.attributes = fresh.attributes.duplicate()
	own.put("id", id)
	own.put("points", points)


func _retire(key: String) -> void:
	var record := _records[key]
	if claims.get(record.points_of("shape"), 0):
		return
	_gone[record] = true
	if _is_untouched(key):
		_gone[_own[key]] = true
	elif _own.has(key):
		_own[key].put("origin", null)
		_warn(_own[key])


func _warn(shape: RnElement) -> void:
	_report.warnings.append("“%s” %s" % [shape.text_of("id"), RnReport.BOTH])
