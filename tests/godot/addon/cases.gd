extends SceneTree
## Runs each method named test_* of the script that extends it, and prints what fails.


## Keeps Godot's errors, so that a test can expect one, and fails on any other.
class Errors:
	extends Logger

	var messages: PackedStringArray
	var has_script_error := false

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		error_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		messages.append(code + rationale)
		has_script_error = has_script_error or error_type == ERROR_TYPE_SCRIPT


var stage: Node
var _errors := Errors.new()
var _failures := 0


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	var count := 0
	for method in get_method_list():
		var name: String = method.name
		if not name.begins_with("test_"):
			continue
		stage = Node.new()
		root.add_child(stage)
		await call(name)
		stage.free()
		await process_frame
		check(_errors.messages.is_empty(), "%s: %s" % [name, _errors.messages])
		_errors.messages.clear()
		count += 1
	check(not _errors.has_script_error, "a script has an error")
	OS.remove_logger(_errors)
	print("%d cases, %d failures" % [count, _failures])
	quit(mini(_failures, 1))


func check(holds: bool, what: String = "") -> void:
	if not holds:
		_failures += 1
		print("FAILED %s %s" % [what, get_stack().slice(1, 3)])


func same(actual: Variant, expected: Variant) -> void:
	var holds: bool = actual == expected
	check(holds, "%s is not %s" % [actual, expected])


## For numbers, and vectors of either size.
func near(actual: Variant, expected: Variant, tolerance: float = 0.001) -> void:
	var gap: Variant = abs(actual - expected)
	var parts: Array = [gap] if gap is float else [gap.x, gap.y, gap.z if gap is Vector3 else 0.0]
	check(parts.all(func(part: float) -> bool: return part <= tolerance), "%s is not near %s" % [actual, expected])


## An error since the last call must have had these words.
func refused(words: String) -> void:
	check(words in "\n".join(_errors.messages), "no “%s” in %s" % [words, _errors.messages])
	_errors.messages.clear()


func frames(count: int) -> void:
	for i in count:
		await process_frame
