@tool
## The cells of a tile map, alike for a TileMapLayer and for the layers of an older TileMap.


class RnTile:
	var source: TileSetAtlasSource
	var coordinates: Vector2i
	var data: TileData
	## How its cells flip and turn it.
	var flips := Transform2D.IDENTITY


class RnLayer:
	var tile_set: TileSet
	var has_collision: bool
	var tiles: Array[RnTile] = []
	## The middle of each one's cell, in the map's space.
	var places := PackedVector2Array()


## Its enabled layers, from the bottom up.
static func layers_of(map: Node) -> Array[RnLayer]:
	var layers: Array[RnLayer] = []
	if not map.get("tile_set"):
		return layers
	if map is TileMapLayer and map.get("enabled"):
		layers.append(_read(map, []))
	for i: int in map.call("get_layers_count") if map is TileMap else 0:
		if map.call("is_layer_enabled", i):
			layers.append(_read(map, [i]))
	return layers


## Adds the shapes that are on these collision layers to one list or the other.
static func add_collision(
	layer: RnLayer, mask: int, solid: Array[PackedVector2Array], one_way: Array[PackedVector2Array]
) -> void:
	for physics in layer.tile_set.get_physics_layers_count() if layer.has_collision else 0:
		if not layer.tile_set.get_physics_layer_collision_layer(physics) & mask:
			continue
		for i in layer.tiles.size():
			var data := layer.tiles[i].data
			for k in data.get_collision_polygons_count(physics):
				var shape := data.get_collision_polygon_points(physics, k)
				var list := one_way if data.is_collision_polygon_one_way(physics, k) else solid
				if shape.size() > 2:
					list.append(layer.tiles[i].flips.translated(layer.places[i]) * shape)


## [param index] has the layer's number for a TileMap, whose methods take that first.
static func _read(map: Node, index: Array) -> RnLayer:
	var layer := RnLayer.new()
	layer.tile_set = map.get("tile_set")
	layer.has_collision = map.get("collision_enabled") != false
	var known: Dictionary[Vector4i, RnTile] = {}
	var cells: Array[Vector2i] = map.callv("get_used_cells", index)
	cells.sort_custom(func(a: Vector2i, b: Vector2i) -> bool: return [a.y, a.x] < [b.y, b.x])
	for cell in cells:
		var at := index + [cell]
		var source: int = map.callv("get_cell_source_id", at)
		var coordinates: Vector2i = map.callv("get_cell_atlas_coords", at)
		var alternative: int = map.callv("get_cell_alternative_tile", at)
		var key := Vector4i(source, coordinates.x, coordinates.y, alternative)
		if not known.has(key):
			known[key] = _tile(layer.tile_set, source, coordinates, alternative)
		if known[key]:
			var place: Vector2 = map.call("map_to_local", cell)
			layer.tiles.append(known[key])
			layer.places.append(place)
	return layer


static func _tile(tile_set: TileSet, id: int, coordinates: Vector2i, alternative: int) -> RnTile:
	var tile := RnTile.new()
	tile.source = tile_set.get_source(id) as TileSetAtlasSource if tile_set.has_source(id) else null
	tile.coordinates = coordinates
	if not tile.source or not tile.source.has_tile(coordinates):
		return null
	if not tile.source.has_alternative_tile(coordinates, alternative):
		return null
	tile.data = tile.source.get_tile_data(coordinates, alternative)
	tile.flips = flipping(
			alternative & TileSetAtlasSource.TRANSFORM_FLIP_H,
			alternative & TileSetAtlasSource.TRANSFORM_FLIP_V,
			alternative & TileSetAtlasSource.TRANSFORM_TRANSPOSE)
	return tile


static func flipping(across: bool, down: bool, transposed := false) -> Transform2D:
	var turn := Transform2D.IDENTITY
	if transposed:
		turn = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	return turn.scaled(Vector2(-1 if across else 1, -1 if down else 1))
