@tool
## The triangles and doors of a 3D scene, and the glTF file that carries the triangles to Ronda.

const RnCast := preload("cast.gd")
const RnElement := preload("../level/element.gd")
const RnReport := preload("../level/report.gd")
const RnSolids := preload("solids.gd")
const RnStage := preload("stage.gd")

## How far an endless floor is drawn to each side, in metres.
const BOUNDARY_REACH := 100.0
## How far under a floor a point may be, and still stand on it.
const SUNK := 0.6
## One who is higher over the floor than this is in the air.
const HIGH := 4.0
## Further than a node is ever moved to be over a floor.
const NEAR := 1.6
const ROUND_SIDES := 16

## Three corners each, clockwise from the front as in Godot.
var faces := PackedVector3Array()
var doors: Array[RnElement] = []

var _stage: RnStage
var _tree: TriangleMesh


## Collision comes first. Where that leaves the patrols without a floor, meshes are taken too, and
## then baked navigation meshes. The level's [param nodes] count as patrols, since they outlive the
## scene's enemies.
func _init(
	stage: RnStage, cast: RnCast, solids: RnSolids, nodes: Array[RnElement], report: RnReport
) -> void:
	_stage = stage
	for node in solids.walls:
		faces.append_array(_faces_of_collision(node))
	for door in solids.doors:
		_add_door(door, solids.doors[door])
	var places := PackedVector3Array()
	var marks: Array[Node] = solids.doors.keys()
	for enemy in cast.enemies:
		if enemy.route:
			places += enemy.route.points
			marks += enemy.route.stops if enemy.route.stops else enemy.route.speakers
		else:
			places.append(RnStage.place_of(enemy.body))
	places += _places_apart(nodes, places, cast)
	var scenery := stage.nodes.filter(
			func(node: Node) -> bool:
				return not cast.covers(node) and not marks.any(
						func(mark: Node) -> bool: return mark == node or mark.is_ancestor_of(node)))
	if _mend(places, scenery, _faces_of_mesh):
		report.guess("Took the meshes as solid, since collision gives no floor to stand on.",
				"give the floors collision, or put a mesh in the group “ronda_ignore”")
	if _mend(places, scenery, _faces_of_navigation):
		report.guess("Took the baked navigation meshes as floors, since nothing else gives any.",
				"give the floors collision")
		_widen(places)


## How far a place in the level is above the floor, or INF if there is none.
func drop_from(place: Vector3) -> float:
	if not _tree:
		_tree = TriangleMesh.new()
		_tree.create_from_faces(faces)
	var hit := _tree.intersect_ray(Vector3(place.x, place.z + SUNK, place.y), Vector3.DOWN)
	if not hit:
		return INF
	var ground: Vector3 = hit.position
	return place.z - ground.y


## The nearest place that is over a floor, within a step or two; or else the same.
func over_floor(place: Vector3) -> Vector3:
	if not faces or drop_from(place) < HIGH:
		return place
	for step in range(1, 7):
		for turn in 8:
			var moved := place + Vector3.UP.rotated(Vector3.BACK, turn * TAU / 8) * step / 4
			if drop_from(moved) < HIGH:
				return moved
	return place


func to_glb() -> PackedByteArray:
	var corners := faces.duplicate()
	corners.reverse()
	var data := corners.to_byte_array()
	var box := _box_of(corners)
	var json := JSON.stringify({
		"asset": {"version": "2.0"},
		"scene": 0,
		"scenes": [{"nodes": [0]}],
		"nodes": [{"mesh": 0}],
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
		"accessors": [{
			"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": corners.size(),
			"min": [box.position.x, box.position.y, box.position.z],
			"max": [box.end.x, box.end.y, box.end.z],
		}],
		"bufferViews": [{"buffer": 0, "byteLength": data.size()}],
		"buffers": [{"byteLength": data.size()}],
	})
	var text := (json + " ".repeat(-json.length() & 3)).to_ascii_buffer()
	var head := PackedInt32Array([2, 28 + text.size() + data.size(), text.size()]).to_byte_array()
	var binary := PackedInt32Array([data.size(), 0x004E4942]).to_byte_array()
	return "glTF".to_ascii_buffer() + head + "JSON".to_ascii_buffer() + text + binary + data


## The places of those nodes that do not just stand for one of the scene's.
static func _places_apart(
	nodes: Array[RnElement], places: PackedVector3Array, cast: RnCast
) -> PackedVector3Array:
	var known := Array(places)
	for enemy in cast.enemies:
		known.append(RnStage.place_of(enemy.body) if enemy.body else enemy.route.start)
	var apart := PackedVector3Array()
	for node in nodes:
		var place := node.place()
		if not known.any(func(other: Vector3) -> bool: return other.distance_to(place) < NEAR):
			apart.append(place)
	return apart


static func _box_of(points: PackedVector3Array) -> AABB:
	var box := AABB(points[0], Vector3.ZERO)
	for point in points:
		box = box.expand(point)
	return box


## A mirror turns triangles over, so they are turned back.
static func _placed(space: Transform3D, local: PackedVector3Array) -> PackedVector3Array:
	var placed := space * local
	if space.basis.determinant() < 0:
		placed.reverse()
	return placed


static func _faces_of_shape(shape: Shape3D) -> PackedVector3Array:
	if shape is ConcavePolygonShape3D:
		var front := (shape as ConcavePolygonShape3D).get_faces()
		var back := front.duplicate()
		back.reverse()
		return front + back if (shape as ConcavePolygonShape3D).backface_collision else front
	if shape is WorldBoundaryShape3D:
		var plane := (shape as WorldBoundaryShape3D).plane
		var sheet := PlaneMesh.new()
		sheet.size = Vector2.ONE * BOUNDARY_REACH * 2
		var tilt := Basis(Quaternion(Vector3.UP, plane.normal))
		return Transform3D(tilt, plane.get_center()) * sheet.get_faces()
	var mesh := _round_mesh(shape)
	return mesh.get_faces() if mesh else _parse(shape)


## Godot's own meshes for round shapes have thousands of triangles.
static func _round_mesh(shape: Shape3D) -> PrimitiveMesh:
	var mesh: PrimitiveMesh = CapsuleMesh.new()
	if shape is CylinderShape3D:
		mesh = CylinderMesh.new()
	elif shape is not CapsuleShape3D and shape is not SphereShape3D:
		return null
	var radius: float = shape.get("radius")
	for name: String in ["top_radius", "bottom_radius", "radius"]:
		mesh.set(name, radius)
	mesh.set("height", 2 * radius if shape is SphereShape3D else shape.get("height"))
	mesh.set("radial_segments", ROUND_SIDES)
	mesh.set("rings", 0 if shape is CylinderShape3D else 3)
	return mesh


## The triangles that Godot's navigation finds in a box, a convex hull or a height map.
static func _parse(shape: Shape3D) -> PackedVector3Array:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	var holder := StaticBody3D.new()
	holder.add_child(collider)
	(Engine.get_main_loop() as SceneTree).root.add_child(holder)
	var found := NavigationMeshSourceGeometryData3D.new()
	var settings := NavigationMesh.new()
	settings.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	NavigationServer3D.parse_source_geometry_data(settings, found, holder)
	holder.free()
	var vertices := found.get_vertices().to_byte_array().to_vector3_array()
	var corners := PackedVector3Array()
	for index in found.get_indices():
		corners.append(vertices[index])
	corners.reverse()
	return corners


## CSG is worked out only in the tree, so a copy goes there with nothing else in it.
static func _faces_of_csg(node: Node) -> PackedVector3Array:
	var copy := node.duplicate(0) as CSGShape3D
	var parts := RnStage.within(copy)
	parts.reverse()
	for part in parts:
		if part is not CSGShape3D:
			part.free()
	copy.use_collision = false
	(Engine.get_main_loop() as SceneTree).root.add_child(copy)
	copy.call("_update_shape")
	var mesh := copy.bake_static_mesh()
	copy.free()
	return mesh.get_faces() if mesh else PackedVector3Array()


func _faces_of_collision(node: Node) -> PackedVector3Array:
	var space := RnStage.transform_3d(node)
	if node is CSGShape3D:
		return _placed(space, _faces_of_csg(node))
	if node is GridMap:
		return _faces_of_cells(node as GridMap, true)
	var found := PackedVector3Array()
	for collider in RnSolids.colliders_of(node):
		if collider is CollisionPolygon3D:
			var prism := CSGPolygon3D.new()
			prism.polygon = (collider as CollisionPolygon3D).polygon
			prism.depth = (collider as CollisionPolygon3D).depth
			var centring := Transform3D(Basis(), Vector3.BACK * prism.depth / 2)
			found += _placed(RnStage.transform_3d(collider) * centring, _faces_of_csg(prism))
			prism.free()
		elif collider is CollisionShape3D and collider.get("shape"):
			var shape := (collider as CollisionShape3D).shape
			found += _placed(RnStage.transform_3d(collider), _faces_of_shape(shape))
	return found


static func _faces_of_cells(map: GridMap, collides: bool) -> PackedVector3Array:
	var found := PackedVector3Array()
	var library := map.mesh_library
	for item in library.get_item_list() if library else PackedInt32Array():
		var cells := map.get_used_cells_by_item(item)
		var local := PackedVector3Array()
		var shapes := library.get_item_shapes(item) if cells and collides else []
		for i in range(0, shapes.size(), 2):
			var shape: Shape3D = shapes[i]
			var offset: Transform3D = shapes[i + 1]
			local += _placed(offset, _faces_of_shape(shape))
		var mesh := library.get_item_mesh(item)
		if cells and mesh and not collides:
			local = _placed(library.get_item_mesh_transform(item), mesh.get_faces())
		cells.sort()
		for cell in cells:
			var turn := map.get_cell_item_basis(cell) * map.cell_scale
			var space := RnStage.transform_3d(map) * Transform3D(turn, map.map_to_local(cell))
			found.append_array(_placed(space, local))
	return found


func _faces_of_mesh(node: Node) -> PackedVector3Array:
	var shown := node as Node3D
	while shown and shown.visible:
		shown = shown.get_parent() as Node3D
	if shown:
		return []
	if node is GridMap:
		return _faces_of_cells(node as GridMap, false)
	if node is CSGShape3D and node.get_parent() is not CSGShape3D and not node.get("use_collision"):
		return _faces_of_collision(node)
	var mesh := (node as MeshInstance3D).mesh if node is MeshInstance3D else null
	return _placed(RnStage.transform_3d(node), mesh.get_faces()) if mesh else PackedVector3Array()


func _faces_of_navigation(node: Node) -> PackedVector3Array:
	var mesh := (node as NavigationRegion3D).navigation_mesh if node is NavigationRegion3D else null
	var found := PackedVector3Array()
	var vertices := mesh.get_vertices() if mesh else found
	for i in mesh.get_polygon_count() if mesh else 0:
		var polygon := mesh.get_polygon(i)
		for k in range(2, polygon.size()):
			for corner: int in [0, k - 1, k]:
				found.append(vertices[polygon[corner]])
	return _placed(RnStage.transform_3d(node), found)


## A navigation mesh stops short of its floor's edge, so the floor is put back where a route goes.
func _widen(places: PackedVector3Array) -> void:
	for place in places:
		var near := over_floor(place)
		if near != place:
			var patch := PlaneMesh.new()
			patch.size = Vector2.ONE * 2 * (near.distance_to(place) + SUNK)
			var middle := Vector3(place.x, near.z - drop_from(near), place.y)
			faces.append_array(Transform3D(Basis(), middle) * patch.get_faces())
	_tree = null


func _count_afloat(places: PackedVector3Array) -> int:
	if not faces:
		return places.size() + 1
	return Array(places).map(drop_from).count(INF)


## Adds these nodes' triangles if many places lack a floor, and most of those then have one.
func _mend(places: PackedVector3Array, nodes: Array, faces_of: Callable) -> bool:
	var afloat := _count_afloat(places)
	if afloat * 3 <= places.size():
		return false
	var before := faces.duplicate()
	for list: PackedVector3Array in nodes.map(faces_of):
		faces.append_array(list)
	_tree = null
	if _count_afloat(places) * 2 < afloat:
		return true
	faces = before
	_tree = null
	return false


## It runs the long way through the box around its shapes.
func _add_door(door: Node, bodies: Array) -> void:
	var space := RnStage.transform_3d(door)
	var corners := PackedVector3Array()
	for body: Node in bodies:
		corners += _faces_of_collision(body)
	if not corners:
		return
	var upright := Transform3D(Basis(Vector3.UP, space.basis.get_euler().y), space.origin)
	var box := _box_of(upright.inverse() * corners)
	if box.size.y < minf(box.size.x, box.size.z):
		faces += corners # A trapdoor is a floor.
		return
	var span := Vector3(box.size.x, 0, 0) if box.size.x > box.size.z else Vector3(0, 0, box.size.z)
	var from := upright * (box.get_center() - span / 2)
	var to := upright * (box.get_center() + span / 2)
	doors.append(RnElement.new("door", {
		"id": door.name,
		"points": PackedVector2Array([Vector2(from.x, from.z), Vector2(to.x, to.z)]),
		"z": from.y - box.size.y / 2,
		"height": box.size.y,
		"origin": _stage.origin_of(door),
	}))
