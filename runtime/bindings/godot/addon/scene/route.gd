@tool
## A row of places that a scene holds for someone to follow.

enum RnEnding { UNSTATED, LOOP, BACK, STOP }

## The path, container or first point that it was made from, or the node that lists its points.
var node: Node
## What tells it from the scene's other routes, also after the scene has changed.
var key: String
var name: String
## In the level's x, y and z.
var points := PackedVector3Array()
## The node at each point, where its points are nodes.
var stops: Array[Node] = []
## The nodes whose properties may say how it is walked.
var speakers: Array[Node] = []
var ending := RnEnding.UNSTATED
## The point that a loop goes back to.
var lap_start := 0
## The point that its walker makes for first.
var first := 0
## A drawn line, and not a list of stops.
var is_line := false
## It carries its walker, from that place.
var is_ridden := false
var start: Vector3


func length() -> float:
	var sum := 0.0
	for i in range(1, points.size()):
		sum += points[i - 1].distance_to(points[i])
	return sum


func distance_to(place: Vector3) -> float:
	var least := place.distance_to(points[0])
	for i in range(1, points.size()):
		var nearest := Geometry3D.get_closest_point_to_segment(place, points[i - 1], points[i])
		least = minf(least, place.distance_to(nearest))
	return least


## A route that ends where it began, or misses by a little, is a loop.
func close() -> void:
	if points.size() < 3:
		return
	var gap := points[0].distance_to(points[-1])
	var legs := minf(points[0].distance_to(points[1]), points[-2].distance_to(points[-1]))
	if gap * 20 < length():
		ending = RnEnding.LOOP
	if gap * 500 < length() and gap * 4 <= legs:
		points.remove_at(points.size() - 1)
		stops.resize(mini(stops.size(), points.size()))
