@tool
## What is under and around a place: a 3D scene's floors, or a 2D scene's walls.

const RnElement := preload("../level/element.gd")
const RnModel := preload("model.gd")
const RnOutlines := preload("outlines.gd")

## How far a point must be from a wall to be off it, in pixels.
const MARGIN := 0.06
const SQUARE := 256.0
## One who is more than so many radii over the floor is in the air.
const HIGH_RADII := 6.0

var is_side_view := false
var model: RnModel

var _walls: Array[RnElement] = []
var _outlines: Array[PackedVector2Array] = []
## The walls in each square of a grid, and those that are too large for it.
var _squares: Dictionary[Vector2i, PackedInt32Array] = {}
var _huge := PackedInt32Array()


func add_walls(walls: Array[RnElement]) -> void:
	for wall in walls:
		_walls.append(wall)
		_outlines.append(wall.points_of("points"))
		var box := RnOutlines.box_of(_outlines[-1])
		if box.size.length() > SQUARE * 16:
			_huge.append(_walls.size() - 1)
			continue
		for square in _squares_of(box):
			_squares.get_or_add(square, PackedInt32Array())
			_squares[square].append(_walls.size() - 1)


## The nearest place within a few radii that is in no wall, or in 3D over a floor; or else the same.
func settle(place: Vector3, radius: float) -> Vector3:
	if model:
		return model.over_floor(place)
	var point := Vector2(place.x, place.y)
	if not _is_in_wall(point, MARGIN):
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
	return is_side_view and not has_floor(place, radius * HIGH_RADII)


func has_platforms() -> bool:
	return _walls.any(func(wall: RnElement) -> bool: return wall.text_of("kind") == "platform")


## Whether a wall lies within so far straight down the picture.
func has_floor(place: Vector3, depth: float) -> bool:
	var point := Vector2(place.x, place.y)
	var below := point + Vector2(0, depth)
	for i in _near(Rect2(point, below - point)):
		var outline := _outlines[i]
		for k in range(int(not _walls[i].text_of("closed")), outline.size()):
			var from := outline[k - 1]
			if Geometry2D.segment_intersects_segment(point, below, from, outline[k]) != null:
				return true
	return false


static func _squares_of(box: Rect2) -> Array[Vector2i]:
	var squares: Array[Vector2i] = []
	for y in range(floori(box.position.y / SQUARE), floori(box.end.y / SQUARE) + 1):
		for x in range(floori(box.position.x / SQUARE), floori(box.end.x / SQUARE) + 1):
			squares.append(Vector2i(x, y))
	return squares


## The walls that may meet a box, some perhaps repeatedly.
func _near(box: Rect2) -> PackedInt32Array:
	var found := _huge.duplicate()
	for square in _squares_of(box):
		if _squares.has(square):
			found.append_array(_squares[square])
	return found


func _is_in_wall(point: Vector2, room: float) -> bool:
	for i in _near(Rect2(point, Vector2.ZERO).grow(room)):
		if _walls[i].text_of("kind"):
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
