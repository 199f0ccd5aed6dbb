@tool
extends CollisionPolygon2D
## A wall that draws itself.


func _draw() -> void:
	draw_colored_polygon(polygon, Color(0.55, 0.58, 0.65))
