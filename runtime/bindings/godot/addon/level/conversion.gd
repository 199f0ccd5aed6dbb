@tool
## Makes a level from a scene, or refreshes one. A new level is an empty one that is refreshed.

const RnArt := preload("../scene/art.gd")
const RnCast := preload("../scene/cast.gd")
const RnElement := preload("element.gd")
const RnGround := preload("../scene/ground.gd")
const RnIds := preload("ids.gd")
const RnMemory := preload("memory.gd")
const RnModel := preload("../scene/model.gd")
const RnPatrols := preload("patrols.gd")
const RnPlan := preload("../scene/plan.gd")
const RnRefreshRoutes := preload("refresh_routes.gd")
const RnRefreshShapes := preload("refresh_shapes.gd")
const RnReport := preload("report.gd")
const RnShelf := preload("shelf.gd")
const RnSolids := preload("../scene/solids.gd")
const RnStage := preload("../scene/stage.gd")
const RnStandIns := preload("../scene/stand_ins.gd")
const RnTraits := preload("../scene/traits.gd")
const RnView := preload("../scene/view.gd")
const RnWatchdog := preload("watchdog.gd")

const COORDINATE_LIMIT := 1_000_000.0
## Routes are hard to make out on art at full strength.
const ART_OPACITY := 0.6
## In metres. It fits through a door, and jumps as one does who is not an athlete.
const HUMAN := {
	"radius": 0.25, "jump-height": 0.6, "jump-distance": 1.5, "body-height": 1.8, "step-height": 0.4
}
## Files that have no bearing on a level when they are missing.
const IDLE_FILES := "gd cs gdshader gdshaderinc wav ogg mp3 ttf otf woff woff2 xml"

var report := RnReport.new()
var is_3d: bool
var is_new: bool
## The file that the level exports to, or "".
var export_path := ""

var _shelf: RnShelf
var _level: RnElement
var _stage: RnStage
var _cast: RnCast


## [param view] is "top" or "side" for a new 2D level, or "" for a guess.
func _init(scene_path: String, level_path: String, view := "") -> void:
	_shelf = RnShelf.new(level_path, report)
	var file := _shelf.read(scene_path)
	var memory := _shelf.recall() if file else null
	var scene := _load(scene_path, memory) if memory else null
	if not scene:
		return
	_level = file.first("level")
	is_new = not FileAccess.file_exists(_shelf.path)
	var watchdog := RnWatchdog.new()
	OS.add_logger(watchdog)
	_stage = RnStage.new(scene, memory)
	_fill(scene_path, view)
	_stage.clear()
	OS.remove_logger(watchdog)
	report.refusal = watchdog.fault if watchdog.fault else report.refusal
	if not report.refusal:
		_shelf.write(file)
	if _level.text_of("export"):
		export_path = _shelf.resolve(_level.text_of("export"))


## Godot's own errors about missing files would drown the report, which names those that matter.
func _load(path: String, memory: RnMemory) -> PackedScene:
	var was_printing := Engine.print_error_messages
	Engine.print_error_messages = false
	var scene := load(path) as PackedScene if ResourceLoader.exists(path) else null
	var files := RnStage.files_of(path).filter(
			func(file: String) -> bool: return file.get_extension() not in IDLE_FILES.split(" "))
	var missing := files.filter(func(file: String) -> bool: return not _loads(file))
	Engine.print_error_messages = was_printing
	if not scene or not scene.can_instantiate():
		var cause := "Godot cannot load this as a scene" if FileAccess.file_exists(path) else (
				"there is no such file")
		report.refusal = "%s: %s" % [path, cause]
		return null
	var lost := missing.filter(memory.files.has)
	if lost:
		report.refusal = "%s: Godot cannot load %s, which the level was made with" % [
			path, RnReport.quote(lost)
		]
		return null
	memory.files = files.filter(func(file: String) -> bool: return file not in missing)
	memory.files.sort()
	if missing:
		report.warnings.append("Godot cannot load %s, so the level lacks what they hold."
				% RnReport.quote(missing))
	return scene


static func _loads(path: String) -> bool:
	var resource := load(path)
	if resource is PackedScene:
		return (resource as PackedScene).can_instantiate()
	return resource and not resource.has_meta(RnStandIns.MARK)


func _fill(scene_path: String, view: String) -> void:
	is_3d = _stage.is_3d
	_cast = RnCast.new(_stage, report)
	if is_new:
		_level.put("name", scene_path.get_file().get_basename())
		_level.put("units-per-metre", "1" if is_3d else "")
		_level.add(RnElement.new("defaults", {"link": "path"}.merged(HUMAN if is_3d else {})))
	elif is_3d and not _level.first("source") and _level.text_of("units-per-metre") != "1":
		report.refusal = "%s: a 3D scene needs a level in metres" % _shelf.path
		return
	if not _level.first("source"):
		_level.add(RnElement.new("source"))
	_level.first("source").put("map", _shelf.relative(scene_path))

	var solids := RnSolids.new(_stage, _cast, report)
	var shapes := RnRefreshShapes.new(_level, report)
	var ground := RnGround.new()
	if is_3d:
		ground.model = RnModel.new(_stage, _cast, solids, _level.all("node"), report)
		shapes.take(ground.model.doors)
		_take_model(ground.model)
	else:
		var fresh := RnPlan.new(_stage, solids).shapes(shapes.claims)
		ground.add_walls(fresh.filter(func(shape: RnElement) -> bool: return shape.tag == "wall"))
		shapes.take(fresh)
		if is_new:
			view = view if view else RnView.guess(_stage, _cast, ground, report)
			_level.put("view", view if view == "side" else "")
		ground.is_side_view = _level.text_of("view") == "side"
		_take_art()
	RnRefreshRoutes.new(_level, report).take(RnPatrols.new(_stage, _cast, ground, report))
	if is_new:
		_take_player(ground)
		_level.put("export", _shelf.free_export_name())
		_level.put("export-on-save", true)
	_list_file(_shelf.keep(RnShelf.MEMORY, _stage.memory.write().to_utf8_buffer()))
	_check_range(scene_path)
	_sum_up(ground)


## Notes a file beside the level under <source>, and gives whether it is new there.
func _list_file(file: String) -> bool:
	var source := _level.first("source")
	for listed in source.all("source-file"):
		if listed.text_of("map") == file:
			return false
	source.children.push_front(RnElement.new("source-file", {"map": file}))
	return true


## The element that shows a file beside the level. It is added once, so that it can be deleted.
func _show_file(kind: String, attribute: String, file: String, values: Dictionary) -> void:
	var is_file := func(each: RnElement) -> bool: return each.text_of(attribute) == file
	if _list_file(file):
		_level.insert(RnElement.new(kind, values))
	for element: RnElement in _level.all(kind).filter(is_file):
		for name: String in values.keys().filter(["x", "y", "scale"].has):
			element.put(name, values[name])


func _take_model(model: RnModel) -> void:
	if not model.faces:
		report.warnings.append("The scene has no collision or meshes, so there is no model.")
		return
	var file := _shelf.keep("model.glb", model.to_glb())
	_show_file("model", "file", file, {"id": "scene", "file": file})


func _take_art() -> void:
	var art := RnArt.new(_stage, _cast)
	if art.image:
		var file := _shelf.keep("backdrop.png", art.image.save_png_to_buffer())
		_show_file("backdrop", "image", file, {
			"id": "art", "x": art.corner.x, "y": art.corner.y, "image": file, "scale": art.scale,
			"opacity": ART_OPACITY,
		})


func _take_player(ground: RnGround) -> void:
	if not _cast.player:
		return
	var traits := RnTraits.new(_stage)
	var radius := traits.size_of(_cast.player).x
	var place := ground.settle(RnStage.place_of(_cast.player), radius if radius else 8.0)
	_level.insert(RnElement.new("intruder", {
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


func _sum_up(ground: RnGround) -> void:
	var spawns := _level.all("node").filter(
			func(node: RnElement) -> String: return node.text_of("spawn"))
	var sentries := spawns.filter(
			func(node: RnElement) -> bool: return node.text_of("next") == node.text_of("id")).size()
	@warning_ignore("integer_division")
	var solid := "Triangles: %d." % (ground.model.faces.size() / 3) if is_3d else (
			"Walls: %d." % _level.all("wall").size())
	report.totals.append("Enemies with a patrol: %d. Sentries: %d. %s Doors: %d."
			% [spawns.size() - sentries, sentries, solid, _level.all("door").size()])
	if not is_3d and not _level.all("wall"):
		report.warnings.append("The scene has no collision. What scripts build is not seen.")
