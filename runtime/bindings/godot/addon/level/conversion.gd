@tool
## Makes a level from a scene, or refreshes one. A new level is an empty one that is refreshed.

const Art := preload("../scene/art.gd")
const Cast := preload("../scene/cast.gd")
const Element := preload("element.gd")
const Ground := preload("../scene/ground.gd")
const Ids := preload("ids.gd")
const Model := preload("../scene/model.gd")
const Patrols := preload("patrols.gd")
const Plan := preload("../scene/plan.gd")
const RefreshRoutes := preload("refresh_routes.gd")
const RefreshShapes := preload("refresh_shapes.gd")
const Report := preload("report.gd")
const Shelf := preload("shelf.gd")
const Solids := preload("../scene/solids.gd")
const Stage := preload("../scene/stage.gd")
const StandIns := preload("../scene/stand_ins.gd")
const Traits := preload("../scene/traits.gd")
const Watchdog := preload("watchdog.gd")
const Words := preload("../scene/words.gd")

const COORDINATE_LIMIT := 1_000_000.0
## Routes are hard to make out on art at full strength.
const ART_OPACITY := 0.6
## In metres. It fits through a door, and jumps as one does who is not an athlete.
const HUMAN := {
	"radius": 0.25, "jump-height": 0.6, "jump-distance": 1.5, "body-height": 1.8, "step-height": 0.4
}
## Files that have no bearing on a level when they are missing.
const IDLE_FILES := "gd cs gdshader gdshaderinc wav ogg mp3 ttf otf woff woff2"

var report := Report.new()
var is_3d: bool
var is_new: bool
## The file that the level exports to, or "".
var export_path := ""

var _shelf: Shelf
var _level: Element
var _stage: Stage
var _cast: Cast


## [param view] is "top" or "side" for a new 2D level, or "" for a guess.
func _init(scene_path: String, level_path: String, view := "") -> void:
	_shelf = Shelf.new(level_path, report)
	var file := _shelf.read(scene_path)
	var scene := _load(scene_path) if file else null
	if not scene:
		return
	_level = file.first("level")
	is_new = not FileAccess.file_exists(_shelf.path)
	var watchdog := Watchdog.new()
	OS.add_logger(watchdog)
	_stage = Stage.new(scene)
	_fill(scene_path, view)
	_stage.clear()
	OS.remove_logger(watchdog)
	report.refusal = watchdog.fault if watchdog.fault else report.refusal
	if not report.refusal:
		_shelf.write(file)
	if _level.text_of("export"):
		export_path = _shelf.resolve(_level.text_of("export"))


## Godot's own errors about missing files would drown the report, which names those that matter.
func _load(path: String) -> PackedScene:
	var was_printing := Engine.print_error_messages
	Engine.print_error_messages = false
	var scene := load(path) as PackedScene if ResourceLoader.exists(path) else null
	var missing := Stage.files_of(path).filter(
			func(file: String) -> bool:
				return file.get_extension() not in IDLE_FILES.split(" ") and not _loads(file))
	Engine.print_error_messages = was_printing
	if not scene or not scene.can_instantiate():
		var cause := "Godot cannot load this as a scene" if FileAccess.file_exists(path) else (
				"there is no such file")
		report.refusal = "%s: %s" % [path, cause]
		return null
	if missing:
		report.warnings.append(
				"Godot cannot load %s, so the level lacks what they hold." % Report.quote(missing))
	return scene


static func _loads(path: String) -> bool:
	var resource := load(path)
	return resource and not resource.has_meta(StandIns.MARK)


func _fill(scene_path: String, view: String) -> void:
	is_3d = _stage.is_3d
	_cast = Cast.new(_stage, report)
	if is_new:
		_level.put("name", scene_path.get_file().get_basename())
		_level.put("units-per-metre", "1" if is_3d else "")
		_level.add(Element.new("defaults", {"link": "path"}.merged(HUMAN if is_3d else {})))
	elif is_3d and not _level.first("source") and _level.text_of("units-per-metre") != "1":
		report.refusal = "%s: a 3D scene needs a level in metres" % _shelf.path
		return
	if not _level.first("source"):
		_level.add(Element.new("source"))
	_level.first("source").put("map", _shelf.relative(scene_path))

	var solids := Solids.new(_stage, _cast, report)
	var shapes := RefreshShapes.new(_level, report)
	var ground := Ground.new()
	if is_3d:
		ground.model = Model.new(_stage, _cast, solids, report)
		shapes.take(ground.model.doors)
		_take_model(ground.model)
	else:
		var plan := Plan.new(_stage, solids)
		var fresh := plan.shapes(shapes.claims)
		ground.add_walls(fresh.filter(func(shape: Element) -> bool: return shape.tag == "wall"))
		shapes.take(fresh)
		if is_new and (view == "side" or (not view and _is_side_view(plan))):
			_level.put("view", "side")
		ground.is_side_view = _level.text_of("view") == "side"
		_take_art()
	RefreshRoutes.new(_level, report).take(Patrols.new(_stage, _cast, ground, report))
	if is_new:
		_take_player(ground)
		_level.put("export", _shelf.free_export_name())
		_level.put("export-on-save", true)
	_check_range(scene_path)
	_sum_up(ground)


func _is_side_view(plan: Plan) -> bool:
	var falls := false
	var is_known := false
	for actor in _cast.actors:
		for part in Stage.within(actor):
			var names := " ".join(PackedStringArray(_stage.fields_of(part).keys()))
			is_known = is_known or _stage.source_of(part).strip_edges() != ""
			falls = falls or "is_on_floor" in _stage.source_of(part) or Words.say(names, "gravity")
	if falls or plan.has_platforms:
		report.guess("Took the scene for a side view, since %s."
				% ("its characters fall" if falls else "it has one-way platforms"),
				"--view top, or “View” in Ronda")
	elif not is_known:
		report.guess("Took the scene for a view from the top.", "--view side, or “View” in Ronda")
	return falls or plan.has_platforms


## The element that shows a file beside the level. It is added once, so that it can be deleted.
func _show_file(kind: String, attribute: String, file: String, values: Dictionary) -> void:
	var source := _level.first("source")
	var is_file := func(element: Element, name: String) -> bool: return element.text_of(name) == file
	if not source.all("source-file").any(is_file.bind("map")):
		source.children.push_front(Element.new("source-file", {"map": file}))
		_level.insert(Element.new(kind, values))
	for element: Element in _level.all(kind).filter(is_file.bind(attribute)):
		for name: String in values.keys().filter(["x", "y", "scale"].has):
			element.put(name, values[name])


func _take_model(model: Model) -> void:
	if not model.faces:
		report.warnings.append("The scene has no collision and no meshes, so the level has no model.")
		return
	var file := _shelf.keep("model.glb", model.to_glb())
	_show_file("model", "file", file, {"id": "scene", "file": file})


func _take_art() -> void:
	var art := Art.new(_stage, _cast)
	if art.image:
		var file := _shelf.keep("backdrop.png", art.image.save_png_to_buffer())
		_show_file("backdrop", "image", file, {
			"id": "art", "x": art.corner.x, "y": art.corner.y, "image": file, "scale": art.scale,
			"opacity": ART_OPACITY,
		})


func _take_player(ground: Ground) -> void:
	if not _cast.player:
		return
	var traits := Traits.new(_stage)
	var radius := traits.size_of(_cast.player).x
	var place := ground.settle(Stage.place_of(_cast.player), radius if radius else 8.0)
	_level.insert(Element.new("intruder", {
		"x": place.x, "y": place.y, "z": place.z if is_3d else NAN,
		"speed": traits.settings_of(_cast.player, null).speed, "radius": radius if radius else NAN,
	}))


## A level with a coordinate past the limit could not be opened again.
func _check_range(scene_path: String) -> void:
	for element in _level.all(""):
		var numbers := element.text_of("points").replace(",", " ").split_floats(" ")
		for name: String in ["x", "y", "z"]:
			numbers.append(element.text_of(name).to_float())
		numbers.sort()
		if maxf(-numbers[0], numbers[-1]) > COORDINATE_LIMIT:
			report.refusal = "%s: “%s” lies past the limit of ±1,000,000" % [
				scene_path, element.attributes.get("id", element.tag)
			]
			return


func _sum_up(ground: Ground) -> void:
	var spawns := _level.all("node").filter(func(node: Element) -> String: return node.text_of("spawn"))
	var sentries := spawns.filter(
			func(node: Element) -> bool: return node.text_of("next") == node.text_of("id")).size()
	@warning_ignore("integer_division")
	var solid := "Triangles: %d." % (ground.model.faces.size() / 3) if is_3d else (
			"Walls: %d." % _level.all("wall").size())
	report.totals.append("Enemies with a patrol: %d. Sentries: %d. %s Doors: %d."
			% [spawns.size() - sentries, sentries, solid, _level.all("door").size()])
	if not is_3d and not _level.all("wall"):
		report.warnings.append("The scene has no collision. What a script makes in play is not seen.")
