@tool
extends EditorPlugin
## Presses the addon's button, moves a wall in a scene that the level holds, and saves. It renames
## the scene and its guard. Then it presses the button in a scene that lacks a script, and quits.

const PATIENCE_MILLISECONDS := 200_000


func _ready() -> void:
	await EditorInterface.get_resource_filesystem().filesystem_changed
	await _open("res://level.tscn")
	_press("Open in Ronda")
	await _until(EditorInterface.get_edited_scene_root().has_node.bind("RondaWorld2D"))
	EditorInterface.save_scene()

	await _open("res://room.tscn")
	(EditorInterface.get_edited_scene_root().get_node("Crate") as Node2D).position.x = 200
	EditorInterface.save_scene()
	await _until(func() -> bool:
		return "190,-10" in FileAccess.get_file_as_string("res://level.xml"))

	await _open("res://level.tscn")
	var guard: Node2D = EditorInterface.get_edited_scene_root().get_node("Guard")
	guard.name = "Watchman"
	guard.position.x = 7
	DirAccess.remove_absolute("res://level.tscn")
	EditorInterface.save_scene_as("res://renamed.tscn", false)
	await _until(func() -> bool: return 'x="7"' in FileAccess.get_file_as_string("res://level.xml"))

	EditorInterface.open_scene_from_path("res://bare.tscn")
	_press("Open Anyway")
	await _until(func() -> bool: return EditorInterface.get_edited_scene_root().has_node("Thief"))
	_press("Open in Ronda")
	await _until(func() -> bool: return FileAccess.file_exists("res://bare.xml"))
	await get_tree().create_timer(0.5).timeout
	get_tree().quit(int(EditorInterface.get_edited_scene_root().has_node("RondaWorld2D")))


func _press(text: String) -> void:
	for button: Button in get_tree().root.find_children("*", "Button", true, false):
		if button.text == text:
			button.pressed.emit()


func _open(scene: String) -> void:
	await _until(func() -> bool:
		EditorInterface.open_scene_from_path(scene)
		var root := EditorInterface.get_edited_scene_root()
		return root and root.scene_file_path == scene)


func _until(condition: Callable) -> void:
	await get_tree().create_timer(0.2).timeout
	while not condition.call() and Time.get_ticks_msec() < PATIENCE_MILLISECONDS:
		await get_tree().create_timer(0.2).timeout
