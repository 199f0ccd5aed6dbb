extends SceneTree
## Loads each script that is named after --, with Godot's warnings as errors.

const PREFIX := "debug/gdscript/warnings/"
## A type that is inferred is static all the same, and many of the engine's results say nothing.
const ALLOWED: Array[String] = ["inferred_declaration", "return_value_discarded"]


func _initialize() -> void:
	for setting in ProjectSettings.get_property_list():
		var name: String = setting.name
		if name.begins_with(PREFIX) and setting.type == TYPE_INT:
			ProjectSettings.set_setting(name, 0 if name.get_file() in ALLOWED else 2)
	ProjectSettings.settings_changed.emit()
	var untyped := GDScript.new()
	untyped.source_code = "var untyped = 1"
	Engine.print_error_messages = false
	var passes := untyped.reload() != OK
	Engine.print_error_messages = true
	if not passes:
		printerr("This Godot does not take warnings for errors.")
	for path in OS.get_cmdline_user_args():
		var script: GDScript = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		passes = script != null and script.reload(true) == OK and passes
	quit(0 if passes else 1)
