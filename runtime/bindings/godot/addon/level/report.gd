@tool
## What a scene became: what was taken, each guess, what was left, and what went wrong.

const IGNORE := "put it in the group “ronda_ignore”"
const BOTH := "has changed both in Ronda and in the scene, and stays as it is in Ronda."
## How many names a line of the report gives.
const NAME_LIMIT := 6

## Why nothing was written, or "".
var refusal := ""
var totals := PackedStringArray()
var warnings := PackedStringArray()

var _guesses: Dictionary[String, String] = {}
var _left: Dictionary[String, Array] = {}
var _remedies: Dictionary[String, String] = {}


static func quote(names: Array) -> String:
	var text := "“%s”" % "”, “".join(PackedStringArray(names.slice(0, NAME_LIMIT)))
	var more := names.size() - NAME_LIMIT
	return text + (" and %d more" % more if more > 0 else "")


func guess(text: String, remedy: String) -> void:
	_guesses[text] = remedy


func leave(doubt: String, name: String, remedy: String) -> void:
	var names: Array = _left.get_or_add(doubt, [])
	if name not in names:
		names.append(name)
	_remedies[doubt] = remedy


## The guesses and what was left, each followed by the way to change it.
func doubts() -> PackedStringArray:
	var lines := PackedStringArray()
	for text in _guesses:
		lines.append("%s\n    To change that: %s" % [text, _guesses[text]])
	for doubt in _left:
		lines.append("Left what %s: %s.\n    To change that: %s"
				% [doubt, quote(_left[doubt]), _remedies[doubt]])
	return lines
