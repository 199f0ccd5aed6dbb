extends SceneTree
## Makes or refreshes a Ronda level from a scene, on the command line.

const RnConversion := preload("level/conversion.gd")
const RnPrograms := preload("level/programs.gd")
const RnStage := preload("scene/stage.gd")
const RnStandIns := preload("scene/stand_ins.gd")

const USAGE := """\
Usage: godot --headless -s addons/ronda/to_level.gd -- res://SCENE.tscn OUT.ronda [OPTION…]
  --view top, --view side   how a new 2D level is seen
  --open                    open the level in Ronda's editor
  --no-import               do not have Godot import the project's files first"""

var _stand_ins := RnStandIns.new()


## This comes before the autoloads, whose scripts may load scenes.
func _init() -> void:
	ResourceLoader.add_resource_format_loader(_stand_ins)


func _finalize() -> void:
	ResourceLoader.remove_resource_format_loader(_stand_ins)


## The game's autoloads are dropped before they are ready, so that the game does not start.
func _initialize() -> void:
	for autoload in root.get_children():
		root.remove_child(autoload)
		autoload.queue_free()
	await process_frame
	quit(_run(Array(OS.get_cmdline_user_args())))


func _run(arguments: Array) -> int:
	var opens := _take(arguments, "--open", 1) != ""
	var imports := _take(arguments, "--no-import", 1) == ""
	var view := _take(arguments, "--view", 2)
	var is_option := func(argument: String) -> bool: return argument.begins_with("-")
	if arguments.size() != 2 or arguments.any(is_option) or view not in ["", "top", "side"]:
		printerr(USAGE)
		return 2
	var given: String = arguments[0]
	var scene := ProjectSettings.localize_path(ResourceUID.ensure_path(given))
	var level: String = arguments[1]
	if imports and RnStage.files_of(scene).any(_awaits_import):
		return _import_and_run_again()

	var conversion := RnConversion.new(scene, level, view)
	var report := conversion.report
	if report.refusal:
		printerr(report.refusal)
		return 2
	print("\n".join(report.totals + report.doubts()))
	for warning in report.warnings:
		printerr("warning: " + warning)
	var fault := RnPrograms.open(level) if opens else ""
	if fault:
		printerr(fault)
	return 2 if fault else 0


## Removes an option of so many words, and gives the last of them or "".
static func _take(arguments: Array, option: String, count: int) -> String:
	var at := arguments.find(option)
	var word := ""
	for i in count if at >= 0 and at + count <= arguments.size() else 0:
		word = arguments.pop_at(at)
	return word


## In a fresh checkout, Godot has yet to import pictures and models, and to list scripts' classes.
static func _awaits_import(file: String) -> bool:
	if not FileAccess.file_exists(file):
		return false
	if file.ends_with(".gd"):
		return not FileAccess.file_exists("res://.godot/global_script_class_cache.cfg")
	var settings := ConfigFile.new()
	if settings.load(file + ".import") != OK:
		return not ResourceLoader.exists(file) and not file.ends_with(".cs")
	var made: Array = settings.get_value("deps", "dest_files", [])
	return not made.all(FileAccess.file_exists)


## A running Godot does not learn of what another has imported.
func _import_and_run_again() -> int:
	var godot := OS.get_executable_path()
	var common := ["--headless", "--no-header", "--path", "."]
	OS.execute(godot, common + ["--import", "--recovery-mode"], [], true)
	var script: Script = get_script()
	var again := ["-s", script.resource_path, "--", "--no-import"]
	again.append_array(OS.get_cmdline_user_args())
	var child := OS.create_process(godot, common + again)
	while OS.is_process_running(child):
		OS.delay_msec(20)
	return OS.get_process_exit_code(child)
