@tool
## Guesses whether a 2D scene is seen from the top or from the side.

const RnCast := preload("cast.gd")
const RnGround := preload("ground.gd")
const RnReport := preload("../level/report.gd")
const RnStage := preload("stage.gd")
const RnWords := preload("words.gd")

## How far a point that was put on a floor by eye may be over it, in pixels.
const FOOTING := 36.0


static func guess(stage: RnStage, cast: RnCast, ground: RnGround, report: RnReport) -> String:
	var sources := ""
	var names := ""
	for actor in cast.actors:
		for part in RnStage.within(actor):
			sources += stage.source_of(part).strip_edges()
			names += " ".join(PackedStringArray(stage.fields_of(part).keys())) + " "
	var reason := ""
	if "is_on_floor" in sources or RnWords.say(names, "gravity"):
		reason = "its characters fall"
	elif ground.has_platforms():
		reason = "it has one-way platforms"
	elif not sources and _patrol_on_floors(cast, ground):
		reason = "its patrols run along floors"
	if reason:
		report.guess("Took the scene for a side view, since %s." % reason,
				"--view top, or “View” in Ronda")
	elif not sources:
		report.guess("Took the scene for a view from the top.", "--view side, or “View” in Ronda")
	return "side" if reason else "top"


static func _patrol_on_floors(cast: RnCast, ground: RnGround) -> bool:
	var count := 0
	for enemy in cast.enemies:
		for point in enemy.route.points if enemy.route else PackedVector3Array():
			var is_level := absf(point.y - enemy.route.points[0].y) < FOOTING
			if not is_level or not ground.has_floor(point - Vector3(0, FOOTING / 4, 0), FOOTING):
				return false
			count += 1
	return count > 0
