@tool
## Guesses what the numbers of an enumeration such as "patrol_type" mean, where the script that has
## their names is missing.

const RnRoute := preload("route.gd")
const RnStage := preload("stage.gd")
const RnWords := preload("words.gd")

var _stage: RnStage
## For each such property and each of its numbers, whether a closed route has that number.
var _closed: Dictionary[String, Dictionary] = {}


func _init(stage: RnStage) -> void:
	_stage = stage


## Takes in one of the scene's routes, and the nodes that speak for it.
func learn(route: RnRoute, speakers: Array[Node]) -> void:
	var choice := choice_of(speakers)
	if choice:
		var numbers: Dictionary = _closed.get_or_add(choice[0], {})
		numbers[choice[1]] = numbers.get(choice[1], false) or route.ending == RnRoute.RnEnding.LOOP


## The name and the number of such a property, or nothing.
func choice_of(speakers: Array[Node]) -> Array:
	for node in speakers:
		var fields := _stage.fields_of(node)
		for name: String in fields:
			var is_choice := fields[name] is int and RnWords.say(name, "type mode")
			is_choice = is_choice and RnWords.say(name, RnWords.ROUTE + " loop")
			if is_choice and not _stage.choice_of(node, name):
				return [name, fields[name]]
	return []


## Three numbers, of which just one is on closed routes, are taken for the three endings. As in
## Godot's own enumerations, going once is the first; or the last, if looping is first.
func meaning_of(choice: Array) -> RnRoute.RnEnding:
	var numbers: Dictionary = _closed[choice[0]]
	if numbers.size() != 3 or not numbers.has_all([0, 1, 2]) or numbers.values().count(true) != 1:
		return RnRoute.RnEnding.UNSTATED
	if numbers[choice[1]]:
		return RnRoute.RnEnding.LOOP
	var once := 2 if numbers[0] else 0
	return RnRoute.RnEnding.STOP if choice[1] == once else RnRoute.RnEnding.BACK
