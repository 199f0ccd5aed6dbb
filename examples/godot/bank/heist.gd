extends Node2D
## The rules of the heist. Its goals and doors come from the level.

var _props: Dictionary[String, Node] = {}

@onready var _world: RondaWorld2D = $World
@onready var _player: RondaPlayer2D = $Thief/Player
@onready var _message: Label = %Message


func _ready() -> void:
	for goal in _world.level.get_elements("goal"):
		_add_goal(goal)
	for door in _world.level.get_elements("door"):
		_add_door(door)
	_world.door_moved.connect(func(event: RondaEvent2D) -> void: _remove(event.element))
	_player.goal_reached.connect(_on_goal_reached)
	_player.died.connect(func(_event: RondaEvent2D) -> void: _end("Caught!"))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		get_tree().reload_current_scene()


func _add_goal(goal: RondaElement) -> void:
	var gem := Polygon2D.new()
	gem.polygon = [Vector2(0, -12), Vector2(9, 0), Vector2(0, 12), Vector2(-9, 0)]
	gem.color = Color.GOLD
	gem.position = _world.locate(goal)
	_props[goal.id] = gem
	add_child(gem)


func _add_door(door: RondaElement) -> void:
	var body := StaticBody2D.new()
	var shape := CollisionPolygon2D.new()
	var line := Line2D.new()
	shape.build_mode = CollisionPolygon2D.BUILD_SEGMENTS
	shape.polygon = door.get_points()
	line.points = door.get_points()
	line.default_color = Color.CHOCOLATE
	body.add_child(shape)
	body.add_child(line)
	_props[door.id] = body
	add_child(body)


func _remove(element: RondaElement) -> void:
	if _props.has(element.id):
		_props[element.id].queue_free()
		_props.erase(element.id)


func _on_goal_reached(event: RondaEvent2D) -> void:
	_remove(event.element)
	if event.element.id == "gold":
		_end("The gold is yours.")


func _end(how: String) -> void:
	_message.text = how + " Escape starts again."
	$Thief.set_physics_process(false)
	_player.immortal = true
