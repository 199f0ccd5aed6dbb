@tool
## What is under and around a place: a 3D scene's floors, or a 2D scene's walls.

const RnElement := preload("../level/element.gd")
const RnModel := preload("model.gd")
const RnOutlines := preload("outlines.gd")

## How far a point must be from a wall to be off it, in pixels.
const MARGIN := 0.5
## One who is more than so many radii over the floor is in the air.
const HIGH_RADII := 6.0

var is_side_view := false
var model: RnModel

var _walls: Array[RnElement] = []
var _outlines: Array[PackedVector2Array] = []
var _boxes: Array[Rect2] = []


func add_walls(walls: Array[RnElement]) -> void:
	for wall in walls:
		_walls.append(wall)
		_outlines.append(wall.points_of("points"))
		_boxes.append(RnOutlines.box_of(_outlines[-1]).grow(MARGIN))


## The nearest place within a few radii that is in no wall, or in 3D over a floor; or else the same.
func settle(place: Vector3, radius: float) -> Vector3:
	if model:
		return model.over_floor(place)
	var point := Vector2(place.x, place.y)
	if not _is_in_wall(point, MARGIN / 8):
		return place
	for step in range(1, 13):
		for turn: int in [0, 2, 6, 4, 1, 7, 3, 5]:
			var moved := (point + Vector2.UP.rotated(turn * TAU / 8) * radius * step / 4).round()
			if not _is_in_wall(moved, radius * 0.9):
				return Vector3(moved.x, moved.y, 0)
	return place


func is_in_air(place: Vector3, radius: float) -> bool:
	if model:
		return model.drop_from(place) > RnModel.HIGH
	var point := Vector2(place.x, place.y)
	var below := point + Vector2(0, radius * HIGH_RADII)
	for i in _outlines.size() if is_side_view else 0:
		if _boxes[i].intersects(Rect2(point, below - point), true):
			for k in range(int(not _walls[i].text_of("closed")), _outlines[i].size()):
				var from := _outlines[i][k - 1]
				var to := _outlines[i][k]
				if Geometry2D.segment_intersects_segment(point, below, from, to) != null:
					return false
	return is_side_view


func _is_in_wall(point: Vector2, room: float) -> bool:
	for i in _outlines.size():
		if _walls[i].text_of("kind") or not _boxes[i].grow(room).has_point(point):
			continue
		var outline := _outlines[i]
		var is_closed := _walls[i].text_of("closed") != ""
		if is_closed and Geometry2D.is_point_in_polygon(point, outline):
			return true
		for k in range(int(not is_closed), outline.size()):
			var near := Geometry2D.get_closest_point_to_segment(point, outline[k - 1], outline[k])
			if near.distance_to(point) < room:
				return true
	return false
