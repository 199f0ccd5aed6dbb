extends CharacterBody3D
## An ordinary body. The node at its feet is what makes it a player.

const SPEED := 3.6

@onready var _player: RondaPlayer3D = $Player


func _physics_process(delta: float) -> void:
	var crouches := Input.is_key_pressed(KEY_SHIFT)
	_player.stance = "crouch" if crouches else "stand"
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	way *= SPEED / 2 if crouches else SPEED
	velocity = Vector3(way.x, velocity.y, way.y) + get_gravity() * delta
	move_and_slide()
	if Input.is_action_just_pressed("ui_select"):
		_player.tell("noise", {position = global_position, radius = 9})
