@tool
## A level's file, and the folder beside it that holds its model or its backdrop, and its memory.

const RnElement := preload("element.gd")
const RnMemory := preload("memory.gd")
const RnReport := preload("report.gd")

const MEMORY := "memory.json"

## Absolute, as every path here is.
var path: String

var _report: RnReport
var _folder: String
var _before := PackedByteArray()
var _kept: Dictionary[String, PackedByteArray] = {}


func _init(level_path: String, report: RnReport) -> void:
	path = absolute(level_path)
	_folder = path.get_basename() + ".scene"
	_report = report


static func absolute(file: String) -> String:
	var whole := file if file.is_absolute_path() else "res://".path_join(file)
	return ProjectSettings.globalize_path(whole).simplify_path()


## The file that a level was made from, or "".
static func scene_of(level: String) -> String:
	return _file_after('<source map="', level)


static func export_of(level: String) -> String:
	return _file_after(' export="', level)


## This is quicker than parsing the level.
static func _file_after(opening: String, level: String) -> String:
	var file := FileAccess.get_file_as_string(level).get_slice(opening, 1).get_slice('"', 0)
	return absolute(level.get_base_dir().path_join(file.xml_unescape())) if file else ""


func resolve(file: String) -> String:
	return absolute(file if file.is_absolute_path() else path.get_base_dir().path_join(file))


## Windows offers the user's credentials to any server that a path names.
func _is_within_reach(file: String) -> bool:
	var names := resolve(file).replace("\\", "/").to_lower().split("/")
	var is_remote := names.size() > 2 and names[0] == "" and names[1] in ["", "??"]
	return not is_remote or path.to_lower().begins_with("//%s/" % names[2])


func relative(file: String) -> String:
	var from := path.get_base_dir().split("/", false)
	var to := absolute(file).split("/", false)
	var shared := 0
	while shared < mini(from.size(), to.size() - 1) and from[shared] == to[shared]:
		shared += 1
	return "../".repeat(from.size() - shared) + "/".join(to.slice(shared))


## The level as it is, or an empty one. Null, after a refusal, for a file that must be left alone.
func read(scene_path: String) -> RnElement:
	if path.get_extension() != "ronda":
		_report.refusal = "%s: the name of a level ends in “.ronda”" % path
		return null
	if not FileAccess.file_exists(path):
		var empty := RnElement.new()
		empty.add(RnElement.new("level", {"version": 1}))
		return empty
	_before = FileAccess.get_file_as_bytes(path)
	var file := RnElement.parse(_before)
	if file.remark:
		_report.refusal = "%s:%s" % [path, file.remark]
	elif file.first("level").text_of("version") != "1":
		_report.refusal = "%s: the level is of a newer version than this addon" % path
	elif not _is_within_reach(file.first("level").text_of("export")):
		_report.refusal = "%s: the export is on another server, or is a device" % path
	for source in file.all("source"):
		var map := resolve(source.text_of("map"))
		var has_moved := (
			_is_within_reach(map) and not FileAccess.file_exists(map) and map.ends_with("scn")
		)
		if map != absolute(scene_path) and not has_moved and not _report.refusal:
			_report.refusal = "%s: the level was made from another file, %s" % [path, map]
	for kept in file.all("source-file"): # The level may have been renamed since.
		var folder := kept.text_of("map").get_base_dir()
		if folder.is_valid_filename() and folder.ends_with(".scene"):
			_folder = resolve(folder)
	return null if _report.refusal else file


## Null, after a refusal, if it cannot be read. A new level remembers nothing.
func recall() -> RnMemory:
	var file := _folder.path_join(MEMORY)
	if not _before or not FileAccess.file_exists(file):
		return RnMemory.new()
	var memory := RnMemory.new(FileAccess.get_file_as_string(file))
	if memory.fault:
		_report.refusal = "%s:%s" % [file, memory.fault]
	return null if memory.fault else memory


## A name beside the level that no other file has.
func free_export_name() -> String:
	var name := path.get_basename()
	while FileAccess.file_exists(name + ".xml"):
		if "<level " in FileAccess.get_file_as_string(name + ".xml").left(200):
			break
		name += ".level"
	return name.get_file() + ".xml"


## A file to be written with the level. Gives its path as the level states it.
func keep(name: String, contents: PackedByteArray) -> String:
	_kept[_folder.path_join(".gdignore")] = PackedByteArray()
	_kept[_folder.path_join(name)] = contents
	return relative(_folder.path_join(name))


func write(file: RnElement) -> void:
	if FileAccess.file_exists(path) and FileAccess.get_file_as_bytes(path) != _before:
		_report.refusal = "%s: the level was saved meanwhile; try again" % path
	_kept[path] = file.write().to_utf8_buffer()
	for each in _kept:
		var error := ERR_SKIP if _report.refusal else _replace(each, _kept[each])
		if error and not _report.refusal:
			_report.refusal = "%s: the file cannot be written (%s)" % [each, error_string(error)]


## A reader sees the old file or the new one, and never a part.
static func _replace(file: String, contents: PackedByteArray) -> Error:
	if FileAccess.file_exists(file):
		if FileAccess.get_file_as_bytes(file) == contents:
			return OK
		if not FileAccess.open(file, FileAccess.READ_WRITE):
			return FileAccess.get_open_error()
	DirAccess.make_dir_recursive_absolute(file.get_base_dir())
	var draft := file + ".new"
	var stream := FileAccess.open(draft, FileAccess.WRITE)
	if not stream:
		return FileAccess.get_open_error()
	stream.store_buffer(contents)
	stream.close()
	if FileAccess.get_file_as_bytes(draft) != contents:
		DirAccess.remove_absolute(draft)
		return ERR_FILE_CANT_WRITE
	return DirAccess.rename_absolute(draft, file)
