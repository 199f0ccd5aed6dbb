@tool
## Joins the many small shapes of a tile map into a few outlines, none of which has a hole.

## An outline stops growing at this many corners, which keeps the work in step with the map's size.
const CORNER_LIMIT := 64
const TOUCH := 0.01


static func box_of(points: PackedVector2Array) -> Rect2:
	var box := Rect2(points[0], Vector2.ZERO)
	for point in points:
		box = box.expand(point)
	return box


static func corners_of(box: Rect2) -> PackedVector2Array:
	var least := box.position
	return [least, Vector2(box.end.x, least.y), box.end, Vector2(least.x, box.end.y)]


## A point that is inside a shape, whether or not that is convex.
static func point_in(shape: PackedVector2Array) -> Vector2:
	var triangles := Geometry2D.triangulate_polygon(shape)
	if not triangles:
		return box_of(shape).get_center()
	return (shape[triangles[0]] + shape[triangles[1]] + shape[triangles[2]]) / 3


static func join(shapes: Array[PackedVector2Array]) -> Array[PackedVector2Array]:
	var boxes: Array[Rect2] = []
	var pieces: Array[PackedVector2Array] = []
	for shape in shapes:
		if shape.size() == 4 and Array(corners_of(box_of(shape))).all(shape.has):
			boxes.append(box_of(shape))
		else:
			pieces.append(shape)
	for box in _runs(_runs(boxes, Vector2.AXIS_X), Vector2.AXIS_Y):
		pieces.append(corners_of(box))
	return _unite(pieces)


## Joins boxes that follow each other along an axis, and are alike across it.
static func _runs(boxes: Array[Rect2], axis: int) -> Array[Rect2]:
	var keyed: Array[Vector4] = []
	for box in boxes:
		var least := box.position
		keyed.append(Vector4(least[1 - axis], box.end[1 - axis], least[axis], box.end[axis]))
	keyed.sort()
	var runs: Array[Vector4] = []
	for key in keyed:
		if runs and runs[-1].x == key.x and runs[-1].y == key.y and key.z <= runs[-1].w:
			runs[-1].w = maxf(runs[-1].w, key.w)
		else:
			runs.append(key)
	var joined: Array[Rect2] = []
	for run in runs:
		var box := Rect2()
		box.position[axis] = run.z
		box.position[1 - axis] = run.x
		box.size[axis] = run.w - run.z
		box.size[1 - axis] = run.y - run.x
		joined.append(box)
	return joined


## Sweeps down the map. An outline that the sweep has passed can meet no later piece.
static func _unite(pieces: Array[PackedVector2Array]) -> Array[PackedVector2Array]:
	var order: Array[Vector3] = []
	for i in pieces.size():
		var corner := box_of(pieces[i]).position
		order.append(Vector3(corner.y, corner.x, i))
	order.sort()
	var done: Array[PackedVector2Array] = []
	var open: Array[PackedVector2Array] = []
	var boxes: Array[Rect2] = []
	for key in order:
		var piece := pieces[int(key.z)]
		var reach := box_of(piece).grow(TOUCH)
		for i in range(open.size() - 1, -1, -1):
			if boxes[i].end.y < key.x - TOUCH:
				done.append(open[i])
			elif not reach.intersects(boxes[i]) or open[i].size() + piece.size() > CORNER_LIMIT:
				continue
			else:
				var union := Geometry2D.merge_polygons(open[i], piece)
				if union.size() != 1:
					continue
				piece = _straighten(union[0])
			open.remove_at(i)
			boxes.remove_at(i)
		open.append(piece)
		boxes.append(box_of(piece))
	return done + open


static func _straighten(shape: PackedVector2Array) -> PackedVector2Array:
	var corners := PackedVector2Array()
	for i in shape.size():
		var before := shape[i] - shape[i - 1]
		var after := shape[(i + 1) % shape.size()] - shape[i]
		if before.cross(after) != 0:
			corners.append(shape[i])
	return corners if corners.size() > 2 else shape
