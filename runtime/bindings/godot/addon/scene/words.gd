@tool
## What the names in a scene say. "GuardPath2", "guard_paths" and "Guard Path" have the same words.

const ENEMY := "enemy enemies guard monster mob soldier sentry turret boss"
const PLAYER := "player hero"
const PATROL := "patrol patrolling waypoint route"
const ROUTE := PATROL + " path way wp"
const PLACE := "point marker target destination stop spot position pos location"
const NO_ROUTE := "spawn respawn cover muzzle offset direction dir ray polygon bound teleport"
const DOOR := "door gate"
const GOAL := "goal exit finish"
const FLIGHT := "fly flying flyer drone"

static var _word := RegEx.create_from_string("[a-z]+")


static func split(name: String) -> PackedStringArray:
	var words := PackedStringArray()
	for found in _word.search_all(name.to_snake_case()):
		words.append(found.get_string())
	return words


## Whether the name has any of the words in a list, also in the plural or run together with a noun.
static func say(name: String, list: String) -> bool:
	var known := list.split(" ")
	for word in split(name):
		if word in known or word.trim_suffix("s") in known:
			return true
		for start in known:
			if start.length() > 4 and word.begins_with(start) and _is_noun(word.trim_prefix(start)):
				return true
	return false


static func _is_noun(word: String) -> bool:
	return word.trim_suffix("s") in (ROUTE + " node speed time " + PLACE).split(" ")
