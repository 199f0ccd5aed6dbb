extends SceneTree
## Lists what the addon has of the C API, as Godot sees it, for tests/bindings/inventory.py.


func _initialize() -> void:
	for name in ClassDB.get_class_list():
		if not name.begins_with("Ronda") or name.ends_with("3D"):
			continue
		for property in ClassDB.class_get_property_list(name, true):
			print("property %s %s" % [name.trim_suffix("2D"), property.name])
		for each in ClassDB.class_get_signal_list(name, true):
			print("signal %s %s" % [name.trim_suffix("2D"), each.name])
		for constant in ClassDB.class_get_integer_constant_list(name, true):
			print("constant %s %d" % [constant, ClassDB.class_get_integer_constant(name, constant)])
	# Each error lists what would have been right.
	var world := RondaWorld2D.new()
	world.level = load("res://yard.xml")
	world.tell("?")
	world.tell("move", {"?": 0})
	world.extend("?", Callable())
	world.extend("leaf", Callable(), {"?": 0})
	world.free()
	quit()
