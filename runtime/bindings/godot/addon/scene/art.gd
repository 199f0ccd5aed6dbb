@tool
## Paints a 2D scene's tiles, sprites and coloured shapes as one picture, with no need of a display.

const RnCast := preload("cast.gd")
const RnOutlines := preload("outlines.gd")
const RnStage := preload("stage.gd")
const RnTiles := preload("tiles.gd")

const PIXEL_LIMIT := 4 << 20
const SIDE_LIMIT := 8192
## Turning and tinting go pixel by pixel, so a larger picture is made coarser first.
const SLOW_LIMIT := 1 << 16


## A part of a texture, or with none a polygon of one colour.
class RnStroke:
	var texture: Texture2D
	var region: Rect2i
	## From the region's pixels to the scene.
	var space: Transform2D
	var outline: PackedVector2Array
	var colour: Color


## Null where the scene has no art.
var image: Image
var corner: Vector2
## The scene's units for each pixel.
var scale := 1.0

var _cast: RnCast
var _strokes: Dictionary[int, Array] = {}
var _box := Rect2()
var _sheets: Dictionary[Texture2D, Image] = {}
var _stamps: Dictionary[Array, Image] = {}


func _init(stage: RnStage, cast: RnCast) -> void:
	_cast = cast
	_gather(stage.root, 0, Color.WHITE)
	if not _box.has_area():
		return
	corner = _box.position.floor()
	var size := _box.end.ceil() - corner
	while size.x * size.y > PIXEL_LIMIT or maxf(size.x, size.y) > SIDE_LIMIT:
		scale *= 2
		size /= 2
	image = Image.create_empty(ceili(size.x), ceili(size.y), false, Image.FORMAT_RGBA8)
	var view := Transform2D().translated(-corner).scaled(Vector2.ONE / scale)
	_strokes.sort()
	for depth in _strokes:
		for stroke: RnStroke in _strokes[depth]:
			if stroke.texture:
				_stamp(stroke, view)
			else:
				_fill(view * stroke.outline, stroke.colour)


func _gather(node: Node, depth: int, tint: Color) -> void:
	if node is CanvasLayer or node is Parallax2D or _cast.covers(node):
		return
	var item := node as CanvasItem
	if item:
		if not item.visible:
			return
		depth = item.z_index + (depth if item.z_as_relative else 0)
		tint *= item.modulate
		for stroke in _strokes_of(item):
			if stroke.texture is PlaceholderTexture2D:
				continue
			stroke.space = RnStage.transform_2d(item) * stroke.space
			stroke.outline = stroke.space * stroke.outline
			stroke.colour *= tint * item.self_modulate
			var box := RnOutlines.box_of(stroke.outline)
			_box = _box.merge(box) if _strokes else box
			var strokes: Array = _strokes.get_or_add(depth, [])
			strokes.append(stroke)
	for child in node.get_children():
		_gather(child, depth, tint)


func _strokes_of(item: CanvasItem) -> Array[RnStroke]:
	var strokes: Array[RnStroke] = []
	if item is TileMap or item is TileMapLayer:
		for layer in RnTiles.layers_of(item):
			for i in layer.tiles.size():
				if layer.tiles[i].source.texture:
					strokes.append(_tile(layer.tiles[i], layer.places[i]))
	elif item is Sprite2D and item.get("texture"):
		strokes.append(_sprite(item as Sprite2D))
	elif (item is ColorRect or item is Polygon2D) and not item.material:
		var stroke := RnStroke.new()
		stroke.colour = item.get("color")
		if item is ColorRect:
			stroke.outline = RnOutlines.corners_of(Rect2(Vector2.ZERO, (item as ColorRect).size))
		else:
			var polygon := item as Polygon2D
			stroke.outline = Transform2D(0, polygon.offset) * polygon.polygon
		if stroke.outline.size() > 2:
			strokes.append(stroke)
	return strokes


static func _picture(texture: Texture2D, region: Rect2i, middle: Transform2D) -> RnStroke:
	var stroke := RnStroke.new()
	stroke.texture = texture
	stroke.region = region
	stroke.space = middle.translated_local(-Vector2(region.size) / 2)
	stroke.outline = RnOutlines.corners_of(Rect2(Vector2.ZERO, region.size))
	stroke.colour = Color.WHITE
	return stroke


static func _tile(tile: RnTiles.RnTile, place: Vector2) -> RnStroke:
	var data := tile.data
	var flips := tile.flips * RnTiles.flipping(data.flip_h, data.flip_v, data.transpose)
	var region := tile.source.get_tile_texture_region(tile.coordinates)
	var middle := flips.translated(place - Vector2(data.texture_origin))
	var stroke := _picture(tile.source.texture, region, middle)
	stroke.colour = tile.data.modulate
	return stroke


static func _sprite(sprite: Sprite2D) -> RnStroke:
	var region := Rect2(Vector2.ZERO, sprite.texture.get_size())
	region = sprite.region_rect if sprite.region_enabled else region
	region.size /= Vector2(sprite.hframes, sprite.vframes)
	region.position += region.size * Vector2(sprite.frame_coords)
	var flips := RnTiles.flipping(sprite.flip_h, sprite.flip_v)
	return _picture(sprite.texture, region, flips.translated(sprite.get_rect().get_center()))


func _stamp(stroke: RnStroke, view: Transform2D) -> void:
	var space := view * stroke.space
	var key := [stroke.texture, stroke.region, space.x, space.y, stroke.colour]
	if not _stamps.has(key):
		_stamps[key] = _transformed(_cut(stroke), space.translated(-space.origin), stroke)
	var stamp := _stamps[key]
	var at := RnOutlines.box_of(view * stroke.outline).position
	image.blend_rect(stamp, Rect2i(Vector2i.ZERO, stamp.get_size()), at.round())


## A region that is larger than its texture repeats it.
func _cut(stroke: RnStroke) -> Image:
	if not _sheets.has(stroke.texture):
		var whole := stroke.texture.get_image()
		whole = whole.duplicate() if whole else Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
		whole.decompress()
		whole.clear_mipmaps()
		whole.convert(Image.FORMAT_RGBA8)
		_sheets[stroke.texture] = whole
	var sheet := _sheets[stroke.texture]
	var size := stroke.region.size.clampi(1, SIDE_LIMIT)
	var cut := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	var step := sheet.get_size()
	for y in range(-posmod(stroke.region.position.y, step.y), size.y, step.y):
		for x in range(-posmod(stroke.region.position.x, step.x), size.x, step.x):
			cut.blit_rect(sheet, Rect2i(Vector2i.ZERO, sheet.get_size()), Vector2i(x, y))
	return cut


static func _transformed(cut: Image, space: Transform2D, stroke: RnStroke) -> Image:
	var box := space * Rect2(Vector2.ZERO, cut.get_size())
	var size := Vector2i((box.size - Vector2(0.01, 0.01)).ceil()).maxi(1)
	var is_upright := space.x.x > 0 and space.y.y > 0 and space.x.y == 0 and space.y.x == 0
	if (not is_upright or stroke.colour != Color.WHITE) and space.determinant() != 0:
		var step := maxf(1, sqrt(box.get_area() / SLOW_LIMIT))
		var coarse := Vector2i((size / step).ceil())
		var turned := Image.create_empty(coarse.x, coarse.y, false, Image.FORMAT_RGBA8)
		var back := space.affine_inverse() * Transform2D(0, Vector2(step, step), 0, box.position)
		for y in coarse.y:
			for x in coarse.x:
				var from := Vector2i((back * Vector2(x + 0.5, y + 0.5)).floor())
				if Rect2i(Vector2i.ZERO, cut.get_size()).has_point(from):
					turned.set_pixel(x, y, cut.get_pixelv(from) * stroke.colour)
		cut = turned
	var shrinks := size.x < cut.get_width()
	cut.resize(size.x, size.y, Image.INTERPOLATE_BILINEAR if shrinks else Image.INTERPOLATE_NEAREST)
	return cut


func _fill(outline: PackedVector2Array, colour: Color) -> void:
	var box := RnOutlines.box_of(outline)
	var row := Image.create_empty(ceili(box.size.x) + 1, 1, false, Image.FORMAT_RGBA8)
	row.fill(colour)
	for y in range(roundi(box.position.y), roundi(box.end.y)):
		var crossings := PackedInt32Array()
		for i in outline.size():
			var a := outline[i - 1]
			var b := outline[i]
			if (a.y <= y + 0.5) != (b.y <= y + 0.5):
				crossings.append(roundi(remap(y + 0.5, a.y, b.y, a.x, b.x)))
		crossings.sort()
		for i in range(0, crossings.size(), 2):
			var span := Rect2i(0, 0, crossings[i + 1] - crossings[i], 1)
			if span.has_area():
				image.blend_rect(row, span, Vector2i(crossings[i], y))
