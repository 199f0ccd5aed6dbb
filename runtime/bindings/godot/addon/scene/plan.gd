@tool
## The walls and doors of a 2D scene.

const RnElement := preload("../level/element.gd")
const RnOutlines := preload("outlines.gd")
const RnSolids := preload("solids.gd")
const RnStage := preload("stage.gd")
const RnTiles := preload("tiles.gd")

## How an origin begins that tells an outline of tiles by its shape.
const TILES := "shape-"
const ARC_STEPS := 8
## How far an endless boundary is drawn to each side.
const BOUNDARY_REACH := 10000.0

var _stage: RnStage
var _solids: RnSolids


func _init(stage: RnStage, solids: RnSolids) -> void:
	_stage = stage
	_solids = solids


## The outlines of a collider in the scene's space. One that ends where it began is hollow.
static func outlines_of(collider: Node) -> Array[PackedVector2Array]:
	var outlines: Array[PackedVector2Array] = []
	if collider is CollisionPolygon2D:
		var polygon := collider as CollisionPolygon2D
		var is_hollow := polygon.build_mode == CollisionPolygon2D.BUILD_SEGMENTS
		outlines.append(polygon.polygon + polygon.polygon.slice(0, int(is_hollow)))
	elif collider is CollisionShape2D:
		outlines = _outlines_of_shape((collider as CollisionShape2D).shape)
	var placed: Array[PackedVector2Array] = []
	for outline in outlines:
		if outline.size() > 1:
			placed.append(RnStage.transform_2d(collider) * outline)
	return placed


## Tiles within a claim, which is an outline that the designer has changed, are left out.
## Each claim is given the number of tiles' shapes that it still has.
func shapes(claims: Dictionary[PackedVector2Array, int]) -> Array[RnElement]:
	var elements: Array[RnElement] = []
	for node in _solids.walls:
		if node is PhysicsBody2D:
			elements += _walls_of_body(node)
		else:
			elements += _walls_of_tiles(node, claims)
	for door in _solids.doors:
		elements += _door(door)
	return elements


static func _outlines_of_shape(shape: Shape2D) -> Array[PackedVector2Array]:
	var points := PackedVector2Array()
	if shape is RectangleShape2D:
		points = RnOutlines.corners_of(shape.get_rect())
	elif shape is CircleShape2D or shape is CapsuleShape2D:
		var half := shape.get_rect().size / 2
		for side: float in [1.0, -1.0]:
			for i in ARC_STEPS + int(half.y > half.x):
				var rim := Vector2.from_angle(PI * i / ARC_STEPS) * half.x
				points.append((rim + Vector2(0, half.y - half.x)) * side)
	elif shape is ConvexPolygonShape2D:
		points = (shape as ConvexPolygonShape2D).points
	elif shape is SegmentShape2D:
		points = [(shape as SegmentShape2D).a, (shape as SegmentShape2D).b]
	elif shape is WorldBoundaryShape2D:
		var boundary := shape as WorldBoundaryShape2D
		var along := boundary.normal.orthogonal() * BOUNDARY_REACH
		var foot := boundary.normal * boundary.distance
		points = [foot + along, foot - along]
	elif shape is ConcavePolygonShape2D:
		var ends := (shape as ConcavePolygonShape2D).segments
		var segments: Array[PackedVector2Array] = []
		for i in range(0, ends.size(), 2):
			segments.append(ends.slice(i, i + 2))
		return segments
	return [points]


static func _wall(
	id: String, points: PackedVector2Array, is_platform: bool, key: String
) -> RnElement:
	return RnElement.new("wall", {
		"id": id,
		"points": points,
		"closed": points.size() > 2 and points[0] != points[-1],
		"kind": "platform" if is_platform else "",
		"origin": key,
	})


## The edges of an outline that face up.
static func _tops_of(outline: PackedVector2Array) -> Array[PackedVector2Array]:
	if outline.size() == 2:
		return [outline]
	var tops: Array[PackedVector2Array] = []
	var turn := -1.0 if Geometry2D.is_polygon_clockwise(outline) else 1.0
	for i in outline.size():
		if (outline[i].x - outline[i - 1].x) * turn > 0:
			tops.append(PackedVector2Array([outline[i - 1], outline[i]]))
	return tops


func _walls_of_body(body: Node) -> Array[RnElement]:
	var walls: Array[RnElement] = []
	for collider in RnSolids.colliders_of(body):
		var outlines := outlines_of(collider)
		var is_platform: bool = collider.get("one_way_collision")
		if is_platform and outlines:
			outlines = _tops_of(outlines[0])
		for i in outlines.size():
			var key := _stage.origin_of(collider) + (".%d" % i if i else "")
			walls.append(_wall(body.name, outlines[i], is_platform, key))
	return walls


func _walls_of_tiles(map: Node, claims: Dictionary[PackedVector2Array, int]) -> Array[RnElement]:
	var solid: Array[PackedVector2Array] = []
	var one_way: Array[PackedVector2Array] = []
	var space := RnStage.transform_2d(map)
	var mask := ~0 if map.is_in_group(&"ronda_wall") else _solids.mask
	for layer in RnTiles.layers_of(map):
		RnTiles.add_collision(layer, mask, solid, one_way)
	for claim in claims:
		var box := RnOutlines.box_of(claim)
		var is_outside := func(shape: PackedVector2Array) -> bool:
			var point := space * RnOutlines.point_in(shape)
			return not (box.has_point(point) and Geometry2D.is_point_in_polygon(point, claim))
		claims[claim] += solid.size()
		solid = solid.filter(is_outside)
		claims[claim] -= solid.size()
	var outlines := RnOutlines.join(solid)
	var solid_count := outlines.size()
	for outline in RnOutlines.join(one_way):
		outlines += _tops_of(outline)
	var walls: Array[RnElement] = []
	for i in outlines.size():
		var wall := _wall(map.name, space * outlines[i], i >= solid_count, "")
		wall.put("origin", TILES + wall.digest(["id"]))
		walls.append(wall)
	return walls


## It runs the long way through the box around its shapes.
func _door(door: Node) -> Array[RnElement]:
	var space := RnStage.transform_2d(door)
	var corners := PackedVector2Array()
	for body: Node in _solids.doors[door]:
		for collider in RnSolids.colliders_of(body):
			for outline in outlines_of(collider):
				corners += space.affine_inverse() * outline
	if not corners:
		return []
	var box := RnOutlines.box_of(corners)
	var half := Vector2.ZERO
	var axis := (box.size * space.get_scale().abs()).max_axis_index()
	half[axis] = box.size[axis] / 2
	var ends := space * PackedVector2Array([box.get_center() - half, box.get_center() + half])
	var origin := _stage.origin_of(door)
	return [RnElement.new("door", {"id": door.name, "points": ends, "origin": origin})]
