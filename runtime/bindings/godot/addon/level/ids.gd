@tool
## The ids that are in use among one kind of element.

const RnElement := preload("element.gd")

static var _gaps := RegEx.create_from_string(r"(*UCP)[\s#[:cntrl:]]+")

## For each id, the last number that was tried after it.
var _taken: Dictionary[String, int] = {}


func _init(elements: Array[RnElement] = [], others := []) -> void:
	for element in elements:
		_taken[element.text_of("id")] = 1
	for id: String in others:
		_taken[id] = 1


static func tidy(name: String) -> String:
	return _gaps.sub(name, "-", true) if name else "_"


## An id like the name that nothing else has.
func claim(name: String) -> String:
	var stem := tidy(name)
	var id := stem
	while _taken.has(id):
		_taken[stem] += 1
		id = "%s-%d" % [stem, _taken[stem]]
	_taken[id] = 1
	return id
