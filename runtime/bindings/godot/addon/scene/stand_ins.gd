@tool
extends ResourceFormatLoader
## Stands in for each file that no other loader can read. Outside its editor, Godot gives up on a
## whole scene for one missing sound, or for a C# script.

const MARK := &"ronda_stand_in"
const PICTURES := "png jpg jpeg webp svg bmp tga"
## Tiles are kept only where their picture has room for them.
const PICTURE_SIDE := 16384


## Where what was imported from a file is missing, Godot goes on to ask about that file itself.
func _recognize_path(path: String, _type: StringName) -> bool:
	return not path.begins_with("res://.godot/")


func _exists(_path: String) -> bool:
	return false


func _load(path: String, _original: String, _threads: bool, _cache: int) -> Variant:
	var ending := path.get_extension().to_lower()
	var resource := Resource.new()
	if ending in PICTURES.split(" "):
		var image := Image.load_from_file(path) if FileAccess.file_exists(path) else null
		if image:
			return ImageTexture.create_from_image(image)
		resource = PlaceholderTexture2D.new()
		resource.set("size", Vector2.ONE * PICTURE_SIDE)
	elif ending in ["tscn", "scn", "glb", "gltf", "blend", "fbx", "dae"]:
		resource = PackedScene.new()
	resource.set_meta(MARK, true)
	return resource
