@tool
## An element of a level's file, or a comment. Whatever is read is written back, known or not.

const RnElement := preload("element.gd")

const COMMENT := "!--"
const ESCAPES: Dictionary[String, String] = {
	"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;",
	"\t": "&#9;", "\n": "&#10;", "\r": "&#13;"
}

## Empty for the file itself, whose children are the level and any comments around it.
var tag: String
var attributes: Dictionary[String, String] = {}
var children: Array[RnElement] = []
## A comment's text; or for a file that cannot be read, the line and the cause.
var remark := ""


## Numbers and points are rounded to a thousandth, and null, false, NAN and "" are left out.
func _init(name := "", values := {}) -> void:
	tag = name
	for key: String in values:
		put(key, values[key])


static func number(value: float) -> String:
	var text := ("%.3f" % value).rstrip("0").trim_suffix(".")
	return "0" if text == "-0" else text


static func parse(bytes: PackedByteArray) -> RnElement:
	var file := RnElement.new()
	var text := bytes.get_string_from_utf8()
	if text.to_utf8_buffer() != bytes.slice(3 if bytes.slice(0, 3).hex_encode() == "efbbbf" else 0):
		file.remark = "1: this is not UTF-8; “ronda format” makes it so"
		return file
	var parser := XMLParser.new()
	parser.open_buffer(text.replace("\r\n", "\n").strip_edges(false).to_utf8_buffer())
	var open: Array[RnElement] = [file]
	while not file.remark and parser.read() == OK:
		var fault := _take(parser, open)
		if fault:
			file.remark = "%d: %s" % [parser.get_current_line() + 1, fault]
	if not file.remark and (open.size() > 1 or not file.first("level")):
		file.remark = "%d: this is not a whole level" % maxi(parser.get_current_line(), 1)
	return file


func put(name: String, value: Variant) -> void:
	var text := str(value)
	if value is float:
		var amount: float = value
		text = "" if is_nan(amount) else number(amount)
	elif value is PackedVector2Array:
		var pairs := PackedStringArray()
		for point: Vector2 in value:
			pairs.append(number(point.x) + "," + number(point.y))
		text = " ".join(pairs)
	if value == null or is_same(value, false) or not text:
		attributes.erase(name)
	else:
		attributes[name] = text


## Puts these attributes last, in this order.
func arrange(names: PackedStringArray) -> void:
	for name in names:
		var text := text_of(name)
		attributes.erase(name)
		put(name, text)


func text_of(name: String) -> String:
	return attributes.get(name, "")


func place() -> Vector3:
	return Vector3(text_of("x").to_float(), text_of("y").to_float(), text_of("z").to_float())


func points_of(name: String) -> PackedVector2Array:
	var points := PackedVector2Array()
	for pair in text_of(name).split(" ", false):
		points.append(Vector2(pair.get_slice(",", 0).to_float(), pair.get_slice(",", 1).to_float()))
	return points


func add(child: RnElement) -> RnElement:
	children.append(child)
	return child


## Every element of this kind within it, at any depth; or for "", every element.
func all(kind: String) -> Array[RnElement]:
	var found: Array[RnElement] = []
	for child in children:
		if child.tag == kind or (not kind and child.tag != COMMENT):
			found.append(child)
		if child.children:
			found.append_array(child.all(kind))
	return found


func first(kind: String) -> RnElement:
	for child in children:
		if child.tag == kind:
			return child
	return null


## The section for a kind, such as <walls> for "wall". A new one goes ahead of <source>.
func section(kind: String) -> RnElement:
	if not first(kind + "s"):
		insert(RnElement.new(kind + "s"))
	return first(kind + "s")


func insert(child: RnElement) -> void:
	children.insert(children.find(first("source")) if first("source") else children.size(), child)


## Takes these out of it, at any depth.
func remove(gone: Dictionary[RnElement, bool]) -> void:
	var kept: Array[RnElement] = []
	for child in children:
		child.remove(gone)
		if not gone.has(child):
			kept.append(child)
	children = kept


## A hash of what it and its children say, but for these attributes.
func digest(left_out: Array[String] = []) -> String:
	var said := attributes.duplicate()
	for name in left_out:
		said.erase(name)
	var text := JSON.stringify(said) + remark
	for child in children:
		text += child.digest()
	return text.md5_text().left(8)


func write(indent := "") -> String:
	if tag == COMMENT:
		return "%s<!--%s-->\n" % [indent, remark]
	var inner := PackedStringArray()
	for child in children:
		inner.append(child.write(indent + "  " if tag else ""))
	if not tag:
		return '<?xml version="1.0" encoding="UTF-8"?>\n' + "".join(inner)
	var opening := indent + "<" + tag
	for name in attributes:
		var value := attributes[name]
		for character in ESCAPES:
			value = value.replace(character, ESCAPES[character])
		opening += ' %s="%s"' % [name, value]
	return opening + (">\n%s%s</%s>\n" % ["".join(inner), indent, tag] if inner else "/>\n")


static func _take(parser: XMLParser, open: Array[RnElement]) -> String:
	match parser.get_node_type():
		XMLParser.NODE_ELEMENT:
			if parser.get_node_name().begins_with("<"):
				return "a merge has left its conflict markers here"
			var element := open[-1].add(RnElement.new(parser.get_node_name()))
			for i in parser.get_attribute_count():
				var value := parser.get_attribute_value(i)
				element.attributes[parser.get_attribute_name(i)] = value
			if not parser.is_empty():
				open.append(element)
		XMLParser.NODE_ELEMENT_END:
			if open.size() == 1 or open[-1].tag != parser.get_node_name().strip_edges():
				return "“%s” ends here, and was not open" % parser.get_node_name()
			open.pop_back()
		XMLParser.NODE_COMMENT:
			open[-1].add(RnElement.new(COMMENT)).remark = parser.get_node_name()
		XMLParser.NODE_TEXT:
			if parser.get_node_data().strip_edges():
				return "there is text outside any tag"
		XMLParser.NODE_CDATA:
			return "a level has no CDATA"
	return ""
