extends RondaEnemy2D
## The world moves and turns a guard. This only tints it by its state.

const TINTS: Dictionary[String, Color] = {
	"chase": Color.TOMATO, "attack": Color.RED, "search": Color.GOLD
}


func _on_state_changed(event: RondaEvent2D) -> void:
	modulate = TINTS.get(event.to, Color.WHITE)
