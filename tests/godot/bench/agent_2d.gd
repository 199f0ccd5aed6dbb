extends Node2D
## A chaser by Godot's own means. An eager one has the engine's defaults, and is told in every frame
## where its target is. A sparing one heeds only near neighbours, and seeks a path once a second.

const SPEED := 56.0

var _agent := NavigationAgent2D.new()
var _target: Node2D
var _frames: int
var _interval: int


func _init(target: Node2D, index: int, is_eager: bool) -> void:
	_target = target
	_frames = index
	_interval = 1 if is_eager else 60
	_agent.radius = 8
	if not is_eager:
		_agent.neighbor_distance = 64
	_agent.max_speed = SPEED
	_agent.avoidance_enabled = true
	_agent.velocity_computed.connect(_on_velocity_computed)
	add_child(_agent)


func _physics_process(_delta: float) -> void:
	_frames += 1
	if _frames % _interval == 0:
		_agent.target_position = _target.position
	_agent.velocity = position.direction_to(_agent.get_next_path_position()) * SPEED


func _on_velocity_computed(velocity: Vector2) -> void:
	position += velocity / 60
	rotation = velocity.angle()
