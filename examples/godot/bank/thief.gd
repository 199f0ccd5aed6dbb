extends CharacterBody2D
## An ordinary body. The node under it is what makes it a player.

const SPEED := 110.0

@onready var _player: RondaPlayer2D = $Player


func _physics_process(_delta: float) -> void:
	var crouches := Input.is_key_pressed(KEY_SHIFT)
	_player.stance = "crouch" if crouches else "stand"
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	velocity = way * (SPEED / 2 if crouches else SPEED)
	move_and_slide()
	if Input.is_action_just_pressed("ui_select"):
		_player.tell("noise", {position = global_position, radius = 220})
