"""An export as JSON fits its schema, and says all that the XML says and no more."""

import json
import unittest
from pathlib import Path
from xml.etree import ElementTree

from jsonschema import Draft7Validator
from support import BUILD, SOURCE, BindingTest, attempt, ronda

SCHEMA = json.loads((SOURCE / "schemas/export.schema.json").read_text())
LEVELS = sorted([*SOURCE.glob("examples/**/*.ronda"),
                 *SOURCE.glob("tests/compatibility/*/*.ronda")])
TREE_PARTS = {"selector", "sequence", "condition", "action"}
ODD_LEVEL = """<level version="1" name='"\\&#9;&#10;&lt;/script> ñ 𝄞' grid="5">
  <property name="a" value="true"/> <!-- secret -->
  <defaults/> <walls> <!-- none --> </walls> <notes><note x="0" y="0" text="secret"/></notes>
  <nodes><node id="7" x="1e-7" y="-0.1" next="7" spawn="TRUE" climbs="0" health="1e12"/></nodes>
  <property name="b" value="12"/>
</level>"""


def as_typed(text, like):
    """An attribute's text, read as the type that the JSON has for it."""
    if isinstance(like, bool):
        return {"true": True, "false": False}[text]
    if isinstance(like, list):
        return [[*map(float, word.split(","))] if "," in word else word for word in text.split()]
    return text if isinstance(like, str) else float(text)


class Json(BindingTest):
    def assert_same(self, element, value):
        if isinstance(value, list):
            self.assertFalse(element.attrib)
            for child, item in zip(element, value, strict=True):
                self.assert_same(child, item)
            return
        members = dict(value)
        if element.tag in TREE_PARTS:
            self.assertEqual(members.pop("element"), element.tag)
        for name, text in element.attrib.items():
            self.assertEqual(as_typed(text, members[name]), members.pop(name), name)
        groups = {}
        for child in element:
            name = "children" if child.tag in TREE_PARTS else child.tag
            groups.setdefault(name, []).append(child)
        self.assertEqual(list(members), list(groups))
        for name, children in groups.items():
            whole = name in SCHEMA["properties"] and "$ref" in SCHEMA["properties"][name]
            for child, item in zip(children, [members[name]] if whole else members[name],
                                   strict=True):
                self.assert_same(child, item)

    def export(self, level):
        ronda("export", level, "-o", "level.xml")
        ronda("export", level, "-o", "level.json")
        exported = json.loads(Path("level.json").read_bytes())
        Draft7Validator(SCHEMA).validate(exported)
        self.assert_same(ElementTree.parse("level.xml").getroot(), exported)
        return exported

    def test_the_schema_is_one(self):
        Draft7Validator.check_schema(SCHEMA)

    def test_every_example_and_kept_level_is_the_same_in_both(self):
        self.assertGreater(len(LEVELS), 10)
        for level in LEVELS:
            with self.subTest(level=level.name):
                self.export(level)

    def test_text_stays_text_and_kinds_are_gathered(self):
        Path("odd.ronda").write_text(ODD_LEVEL)
        self.assertEqual(self.export("odd.ronda"), {
            "version": 1, "name": '"\\\t\n</script> ñ 𝄞',
            "property": [{"name": "a", "value": "true"}, {"name": "b", "value": "12"}],
            "defaults": {}, "walls": [],
            "nodes": [{"id": "7", "x": 1e-7, "y": -0.1, "next": "7", "spawn": True,
                       "climbs": False, "health": 1e12}]})

    def test_the_schema_refuses_what_no_export_has(self):
        node = {"id": "a", "x": 0, "y": 0}
        self.assertTrue(Draft7Validator(SCHEMA).is_valid({"version": 1, "nodes": [node]}))
        for misfit in ({"version": 2}, {"grid": 16}, {"nodes": [{"id": "a", "x": 0}]},
                       {"nodes": [{**node, "id": "a b"}]}, {"nodes": [{**node, "wait": -1}]},
                       {"nodes": [{**node, "wiat": 1}]}, {"nodes": [{**node, "spawn": "true"}]},
                       {"walls": [{"points": [[1, 2]]}]}, {"defaults": {"targeting": "random"}},
                       {"trees": [{"id": "t", "children": [{"element": "action"}]}]}):
            self.assertFalse(Draft7Validator(SCHEMA).is_valid({"version": 1, **misfit}), misfit)

    def test_check_knows_the_remembered_json_in_any_letter_case(self):
        def check():
            return attempt(BUILD / "editor/cli/ronda", "export", "a.ronda", "--check").returncode

        level = ODD_LEVEL.replace('grid="5"', 'export="A.JSON"')
        Path("a.ronda").write_text(level)
        ronda("export", "a.ronda")
        self.assertEqual((json.loads(Path("A.JSON").read_bytes())["version"], check()), (1, 0))
        Path("a.ronda").write_text(level.replace("-0.1", "3"))
        self.assertEqual(check(), 1)

    def test_ronda_says_why_it_does_not_read_one(self):
        ronda("export", SOURCE / "examples/levels/boss.ronda", "-o", "boss.json")
        result = attempt(BUILD / "editor/cli/ronda", "check", "boss.json")
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, "^boss.json: .*JSON")


unittest.main()
