extends Node3D
## The rules of the heist. The guards have no script: their AnimationTree reads their state and gait.

@export var loot: Mesh

var _gold := MeshInstance3D.new()

@onready var _world: RondaWorld3D = $World
@onready var _player: RondaPlayer3D = $Thief/Player
@onready var _message: Label = %Message


func _ready() -> void:
	_gold.mesh = loot
	_gold.position = _world.locate(_world.level.find("goal", "gold")) + Vector3.UP / 2
	add_child(_gold)
	_player.goal_reached.connect(_on_goal_reached)
	_player.died.connect(func(_event: RondaEvent3D) -> void: _end("Caught!"))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		get_tree().reload_current_scene()


func _on_goal_reached(_event: RondaEvent3D) -> void:
	_gold.hide()
	_end("The gold is yours.")


func _end(how: String) -> void:
	_message.text = how + " Escape starts again."
	$Thief.set_physics_process(false)
	_player.immortal = true
