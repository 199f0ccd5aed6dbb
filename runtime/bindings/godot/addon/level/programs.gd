@tool
## Starts Ronda's own programs from the path.

const RnShelf := preload("shelf.gd")

const MISSING := "“%s” is not on the path. Install Ronda, and start Godot again."


## Each of these gives what went wrong, or "".
static func open(level: String) -> String:
	var editor := _find("ronda-editor")
	if editor:
		OS.create_process(editor, [RnShelf.absolute(level)])
	return "" if editor else MISSING % "ronda-editor"


## Waits until the export is written, which takes a while for a level with a large model.
static func export(level: String, to: String) -> String:
	var ronda := _find("ronda")
	if not ronda:
		return MISSING % "ronda"
	# Unlike OS.execute, this passes the names through no shell.
	var child := OS.execute_with_pipe(ronda, ["export", RnShelf.absolute(level), "-o", to])
	var errors: FileAccess = child.stderr
	var id: int = child.pid
	var lines := PackedStringArray()
	while errors.get_error() == OK:
		lines.append(errors.get_line())
	while OS.is_process_running(id):
		OS.delay_msec(10)
	return "\n".join(lines).strip_edges() if OS.get_process_exit_code(id) else ""


static func _find(name: String) -> String:
	var is_windows := OS.has_feature("windows")
	var folders := OS.get_environment("PATH").split(";" if is_windows else ":", false)
	for folder in folders:
		var program := folder.path_join(name + (".exe" if is_windows else ""))
		if FileAccess.file_exists(program):
			return program
	return ""
