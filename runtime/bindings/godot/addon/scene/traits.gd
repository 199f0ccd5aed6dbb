@tool
## What an enemy's shapes and properties say of its size, its speed, its senses and its ways.

const RnPlan := preload("plan.gd")
const RnOutlines := preload("outlines.gd")
const RnRoute := preload("route.gd")
const RnSolids := preload("solids.gd")
const RnStage := preload("stage.gd")
const RnWords := preload("words.gd")

const LOOPING := "loop looping looped cycle cyclic circular wrap repeat"
const RETURNING := "ping pingpong yoyo bounce forth reverse"
const STOPPING := "once oneshot shot stop"

## Each is matched with a property's words, and the earlier in a list is the better.
static var _speeds := _patterns(
		["patrol(ling)? ?(move |walk )?speed$", "walk(ing)? speed$", "^(\\w+ )?move(ment)? speed$",
		"^(base |max |enemy |guard )?speed$"])
static var _waits := _patterns(
		["^(patrol |waypoint |point )?(wait|pause|idle) ?(time|length|duration|sec|seconds)?$",
		"^(patrol|waypoint) (delay|stop time)$", "^wait (time )?at "])
static var _ranges := _patterns(["^(view|vision|sight) (range|distance|radius|length)$"])
static var _angles := _patterns(["^((view|vision|sight) (cone )?angle|fov( angle)?)( deg\\w*)?$"])

var _stage: RnStage


func _init(stage: RnStage) -> void:
	_stage = stage


## Its radius and height, from the first shape of its body; or zero.
func size_of(body: Node) -> Vector2:
	for collider in RnSolids.colliders_of(body):
		for outline in RnPlan.outlines_of(collider):
			var size := RnOutlines.box_of(outline).size
			return Vector2(minf(size.x, size.y) / 2, 0)
		if collider is CollisionShape3D and collider.get("shape"):
			var box := (collider as CollisionShape3D).shape.get_debug_mesh().get_aabb()
			var space := RnStage.transform_3d(body).basis.orthonormalized().inverse()
			box = Transform3D(space * RnStage.transform_3d(collider).basis) * box
			return Vector2(minf(box.size.x, box.size.z) / 2, box.size.y)
	return Vector2.ZERO


## The settings that its properties give. A number that makes no sense in Ronda's units is left.
func settings_of(top: Node, route: RnRoute) -> Dictionary:
	var nodes := RnStage.within(top) if top else ([] as Array[Node])
	var unit := 1.0 if _stage.is_3d else 50.0
	return {
		"speed": _number(nodes + route.speakers if route else nodes, _speeds, unit / 5, unit * 20),
		"sight-range": _number(nodes, _ranges, unit / 2, unit * 200),
		"sight-angle": _number(nodes, _angles, 10, 360),
	}


## In seconds, or null.
func wait_of(nodes: Array[Node]) -> Variant:
	return _number(nodes, _waits, 0.01, 600)


## Where an enemy that stands still looks, in degrees; or null.
func facing_of(body: Node) -> Variant:
	var ahead := RnStage.to_level(body, Vector3.FORWARD) if _stage.is_3d else RnStage.to_level(
			body, Vector2.RIGHT)
	ahead -= RnStage.place_of(body)
	return roundi(fposmod(rad_to_deg(atan2(ahead.y, ahead.x)), 360)) % 360


## As a flag such as "ping_pong" says it, or a choice such as LOOP.
func ending_of(nodes: Array[Node]) -> RnRoute.RnEnding:
	var ending := RnRoute.RnEnding.UNSTATED
	for node in nodes:
		var fields := _stage.fields_of(node)
		for name: String in fields:
			var value: Variant = fields[name]
			if RnWords.say(name, "anim animation sound music audio sprite state"):
				continue
			var text := str(value) if value is String else _stage.choice_of(node, name)
			text = name if is_same(value, true) else text
			if RnWords.say(text, RETURNING) and not RnWords.say(text, "direction start"):
				return RnRoute.RnEnding.BACK
			if RnWords.say(text, LOOPING):
				ending = RnRoute.RnEnding.LOOP
			elif RnWords.say(text, STOPPING) and value is not bool:
				ending = RnRoute.RnEnding.STOP
			elif is_same(value, false) and RnWords.say(name, LOOPING) and not ending:
				ending = RnRoute.RnEnding.BACK
	return ending


static func _patterns(texts: Array[String]) -> Array[RegEx]:
	var patterns: Array[RegEx] = []
	for text in texts:
		patterns.append(RegEx.create_from_string(text))
	return patterns


func _number(nodes: Array[Node], patterns: Array[RegEx], least: float, most: float) -> Variant:
	for pattern in patterns:
		for node in nodes:
			var fields := _stage.fields_of(node)
			for name: String in fields:
				if typeof(fields[name]) not in [TYPE_INT, TYPE_FLOAT]:
					continue
				var number: float = fields[name]
				var makes_sense := number >= least and number <= most
				if makes_sense and pattern.search(" ".join(RnWords.split(name))):
					return number
	return null
