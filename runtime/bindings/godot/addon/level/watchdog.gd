@tool
extends Logger
## Notices an error in the addon's own scripts. GDScript goes on after one, and a level that is half
## made must not be written.

var fault := ""


func _log_error(
	_function: String, file: String, line: int, code: String, _rationale: String,
	_notifies: bool, type: int, _backtraces: Array[ScriptBacktrace]
) -> void:
	var script: Script = get_script()
	var is_own := file.begins_with(script.resource_path.get_base_dir().get_base_dir())
	if type == ERROR_TYPE_SCRIPT and is_own and not fault:
		fault = "%s:%d: the addon failed, and wrote nothing: %s" % [file, line, code]
