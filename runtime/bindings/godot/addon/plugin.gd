@tool
extends EditorPlugin
## The button that opens a scene in Ronda, and the refresh of its level whenever it is saved.

const RnConversion := preload("level/conversion.gd")
const RnPrograms := preload("level/programs.gd")
const RnShelf := preload("level/shelf.gd")
const RnStage := preload("scene/stage.gd")

const INCOMPLETE := (
	"The scene lacks some of its files, and saving it would drop what it holds for them. So it is "
	+ "taken as it was last saved, and is given no world."
)

var _button := Button.new()
var _is_pressed := false
## Exports run one at a time, away from the editor's own thread.
var _exporter := Thread.new()
## From each level that waits for that, to its export.
var _waiting: Dictionary[String, String] = {}
## The scene that gets a world once its first export is there.
var _bare_scenes: Dictionary[String, Node] = {}


func _enter_tree() -> void:
	_button.text = "Open in Ronda"
	_button.tooltip_text = "Make or refresh this scene's level, and open it in Ronda."
	_button.flat = true
	_button.pressed.connect(_on_pressed)
	add_control_to_container(CONTAINER_TOOLBAR, _button)
	scene_saved.connect(_on_saved)


func _exit_tree() -> void:
	scene_saved.disconnect(_on_saved)
	remove_control_from_container(CONTAINER_TOOLBAR, _button)
	_button.queue_free()
	if _exporter.is_started():
		_exporter.wait_to_finish()


func _on_pressed() -> void:
	var root := EditorInterface.get_edited_scene_root()
	if not root or not root.scene_file_path:
		_tell("Save the scene first.", EditorToaster.SEVERITY_WARNING)
		return
	var scene := root.scene_file_path
	var is_whole := RnStage.files_of(scene).all(ResourceLoader.exists)
	if is_whole:
		_is_pressed = true
		EditorInterface.save_scene()
		_is_pressed = false
	else:
		_tell(INCOMPLETE, EditorToaster.SEVERITY_WARNING)
	var level: Variant = _levels_for(scene).find_key(scene)
	var path := str(level) if level else scene.get_basename() + ".ronda"
	var conversion := _convert(scene, path, true)
	if conversion.report.refusal:
		return
	if is_whole and (conversion.is_new or not FileAccess.file_exists(conversion.export_path)):
		_bare_scenes[path] = root
	_export_next()
	_tell(RnPrograms.open(path), EditorToaster.SEVERITY_ERROR)


## A level follows its own scene, and each scene that is a part of that.
func _on_saved(saved: String) -> void:
	var levels := _levels_for(saved)
	for level in levels:
		if not _is_pressed and saved in RnStage.files_of(levels[level]):
			_convert(levels[level], level, false)
	_export_next()


## From each level that was made from a scene, to that scene. A level whose scene has been renamed
## or moved belongs to this one, if this one plays it.
func _levels_for(scene: String) -> Dictionary[String, String]:
	var levels := _levels_in("res://")
	for level in levels:
		if not FileAccess.file_exists(levels[level]):
			var played := ProjectSettings.localize_path(RnShelf.export_of(level))
			if played in RnStage.parts_of(scene):
				levels[level] = scene
	return levels


func _levels_in(folder: String) -> Dictionary[String, String]:
	var levels: Dictionary[String, String] = {}
	for entry in DirAccess.get_files_at(folder):
		var scene := RnShelf.scene_of(folder.path_join(entry)) if entry.ends_with(".ronda") else ""
		if scene.ends_with("scn"):
			levels[folder.path_join(entry)] = ProjectSettings.localize_path(scene)
	for entry in DirAccess.get_directories_at(folder):
		if not entry.begins_with("."):
			levels.merge(_levels_in(folder.path_join(entry)))
	return levels


## The guesses are told when the button is pressed, and not again on every save.
func _convert(scene: String, level: String, tells_all: bool) -> RnConversion:
	var conversion := RnConversion.new(scene, level)
	var report := conversion.report
	_tell(report.refusal, EditorToaster.SEVERITY_ERROR)
	if report.refusal:
		return conversion
	print("Ronda: %s: %s" % [level, " ".join(report.totals)])
	for line in report.doubts() if tells_all else PackedStringArray():
		print(line)
	for warning in report.warnings:
		push_warning("Ronda: " + warning)
	if conversion.export_path:
		_waiting[level] = conversion.export_path
	return conversion


func _export_next() -> void:
	if _exporter.is_started() or not _waiting:
		return
	var level: String = _waiting.keys()[0]
	var to := _waiting[level]
	_waiting.erase(level)
	_exporter.start(_export.bind(level, to))


func _export(level: String, to: String) -> void:
	_on_exported.call_deferred(level, to, RnPrograms.export(level, to))


func _on_exported(level: String, to: String, fault: String) -> void:
	_exporter.wait_to_finish()
	var file := ProjectSettings.localize_path(to)
	if fault:
		_tell("%s was not exported. %s" % [level, fault], EditorToaster.SEVERITY_WARNING)
	elif file.begins_with("res://"):
		EditorInterface.get_resource_filesystem().update_file(file)
		var root := EditorInterface.get_edited_scene_root()
		if root and is_same(_bare_scenes.get(level), root):
			_bare_scenes.erase(level)
			_add_world(root, file)
	_export_next()


## One step to undo. The level is in the scene's coordinates, whatever the root's own transform is.
func _add_world(root: Node, export_file: String) -> void:
	var type := "RondaWorld3D" if root.find_children("*", "Node3D") else "RondaWorld2D"
	if not ClassDB.class_exists(type) or root.is_class(type) or root.find_children("*", type):
		return
	var world: Node = ClassDB.instantiate(type)
	world.name = type
	world.set("level", load(export_file))
	if root is Node3D:
		world.set("transform", (root as Node3D).transform.affine_inverse())
	elif root is Node2D:
		world.set("transform", (root as Node2D).transform.affine_inverse())
	var history := get_undo_redo()
	history.create_action("Add " + type, UndoRedo.MERGE_DISABLE, root)
	history.add_do_method(root, "add_child", world, true)
	history.add_do_property(world, "owner", root)
	history.add_do_reference(world)
	history.add_undo_method(root, "remove_child", world)
	history.commit_action()
	EditorInterface.edit_node(world)
	_tell("Added a %s, which plays the level." % type, EditorToaster.SEVERITY_INFO)


func _tell(text: String, severity: EditorToaster.Severity) -> void:
	if text:
		print("Ronda: " + text)
		EditorInterface.get_editor_toaster().push_toast("Ronda: " + text, severity)
