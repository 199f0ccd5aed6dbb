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
	# Unlike OS.execute, this passes the names through no shell. The pipe may never end, since any
	# program that Godot starts at the same moment inherits it, so reading it must not block.
	var child := OS.execute_with_pipe(ronda, ["export", RnShelf.absolute(level), "-o", to], false)
	var errors: FileAccess = child.stderr
	var id: int = child.pid
	var said := PackedByteArray()
	var is_running := true
	while is_running:
		OS.delay_msec(10)
		is_running = OS.is_process_running(id)
		said.append_array(errors.get_buffer(errors.get_length()))
	return said.get_string_from_utf8().strip_edges() if OS.get_process_exit_code(id) else ""


static func _find(name: String) -> String:
	var is_windows := OS.has_feature("windows")
	var folders := OS.get_environment("PATH").split(";" if is_windows else ":", false)
	for folder in folders:
		var program := folder.path_join(name + (".exe" if is_windows else ""))
		if FileAccess.file_exists(program):
			return program
	return ""
