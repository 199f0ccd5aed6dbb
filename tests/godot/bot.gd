extends Node
## An autoload that plays an example by its keys, and writes down where its player was in each tick.
## After -- come the inputs file to write, the last tick, and the corners to walk to as x,y.

var _arguments := OS.get_cmdline_user_args()
var _corners := _arguments.slice(2)
var _inputs := FileAccess.open(_arguments[0], FileAccess.WRITE)
var _animations: Dictionary[String, bool] = {}


## It runs before the scene does, and so just before the world takes its tick.
func _process(_delta: float) -> void:
	var scene := get_tree().current_scene
	var world := scene.get_node("World")
	var player := scene.get_node("Thief/Player")
	var tick: int = world.call("get_tick")
	if tick == int(_arguments[1]):
		print(world.call("get_hash"))
		print(scene.get_node("%Message").get("text"))
		print(" ".join(_animations.keys()))
		_inputs.close()
		get_tree().quit()
		return
	var place: Variant = player.get("global_position")
	var here := Vector2.ZERO
	var move := {tick = tick + 1, do = "move", player = "player"}
	if place is Vector3:
		var feet: Vector3 = place
		here = Vector2(feet.x, feet.z)
		move.z = feet.y
	else:
		here = place
	move.merge({x = here.x, y = here.y})
	for key: String in ["radius", "full-health", "stance", "immortal"]:
		move[key] = player.get(key.replace("-", "_"))
	_inputs.store_line(JSON.stringify(move, "", false, true))
	var radius: float = move.radius
	_steer(here, radius / 2)
	for tree: AnimationTree in world.find_children("*", "AnimationTree", true, false):
		var playback: AnimationNodeStateMachinePlayback = tree.get("parameters/playback")
		_animations[playback.get_current_node()] = true


func _steer(here: Vector2, near: float) -> void:
	var way := Vector2.ZERO
	if _corners:
		var numbers := _corners[0].split_floats(",")
		way = Vector2(numbers[0], numbers[1]) - here
		if way.length() < near:
			_corners.remove_at(0)
	way = way.normalized()
	Input.action_press("ui_left", maxf(-way.x, 0))
	Input.action_press("ui_right", maxf(way.x, 0))
	Input.action_press("ui_up", maxf(-way.y, 0))
	Input.action_press("ui_down", maxf(way.y, 0))
