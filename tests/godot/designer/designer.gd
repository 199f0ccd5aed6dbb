@tool
extends EditorPlugin
## Presses the addon's button, moves a wall in a scene that the level holds, saves, and quits.

const PATIENCE_MILLISECONDS := 200_000


func _ready() -> void:
	await EditorInterface.get_resource_filesystem().filesystem_changed
	await _open("res://level.tscn")
	var editor := EditorInterface.get_base_control()
	for button: Button in editor.find_children("*", "Button", true, false):
		if button.text == "Open in Ronda":
			button.pressed.emit()
	await _until(EditorInterface.get_edited_scene_root().has_node.bind("RondaWorld2D"))
	EditorInterface.save_scene()

	await _open("res://room.tscn")
	(EditorInterface.get_edited_scene_root().get_node("Crate") as Node2D).position.x = 200
	EditorInterface.save_scene()
	await _until(func() -> bool:
		return "190,-10" in FileAccess.get_file_as_string("res://level.xml"))
	get_tree().quit()


func _open(scene: String) -> void:
	await _until(func() -> bool:
		EditorInterface.open_scene_from_path(scene)
		var root := EditorInterface.get_edited_scene_root()
		return root and root.scene_file_path == scene)


func _until(condition: Callable) -> void:
	await get_tree().create_timer(0.2).timeout
	while not condition.call() and Time.get_ticks_msec() < PATIENCE_MILLISECONDS:
		await get_tree().create_timer(0.2).timeout
