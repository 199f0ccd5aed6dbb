"""Behaviour trees, fights, signals and shared files, authored in the real window."""

import re
import unittest
from xml.etree import ElementTree

from case import LOOP, ronda
from desktop import wait_for
from panel_case import PanelCase


def level_with(elements):
    return LOOP.replace("<nodes>", elements + "<nodes>")


def tree_level(parts):
    return level_with(f'<defaults tree="brain"/><trees><tree id="brain">{parts}</tree></trees>')


def spell(holder):
    return " ".join(part.get("name") or f"{part.tag}({spell(part)})" for part in holder)


class Authoring(PanelCase):
    def part(self, title):
        return self.editor.find(title, "list item", self.editor.find("Parts of the Tree"))

    def choose(self, menu, option):
        self.editor.click(self.editor.find(menu, "push button"))
        shown = self.editor.find(role="menu")
        self.editor.find(option, None, shown)
        names = [each.name for each in self.editor.widgets(shown) if "item" in each.role]
        self.editor.point(self.editor.find("Canvas"))  # Out of the way of the keys.
        self.editor.press("Home", *["Down"] * names.index(option), "Return")
        wait_for(lambda: not self.editor.look(role="menu"), "the menu to close")

    def search_parts(self, words):
        self.editor.press("Insert")
        self.expect_keyboard("Search the Parts", None)
        self.editor.type(words)

    def add_part(self, title, words):
        self.search_parts(words + "\n")
        self.expect_keyboard(title, "list item")

    def expect_tree(self, shape):
        def holds():
            self.editor.press("ctrl+s")
            return spell(ElementTree.parse(self.level).find(".//tree")) == shape
        wait_for(holds, shape)

    def test_a_tree_is_shaped_by_keyboard(self):
        editor = self.open(tree_level(""))
        editor.click(editor.find(re.compile("“brain” is empty"), "label"))
        self.expect_keyboard("brain", "list item", editor.find("Parts of the Tree"))
        self.add_part("Sequence", "seq")
        self.add_part("Run Away", "flee")
        self.add_part("Health Is Below 0.5", "HEALTH")
        editor.press("alt+Up")
        self.expect_tree("sequence(health-below flee)")
        editor.press("Return")
        self.expect_keyboard("Value", "text")
        editor.type("0.3\t ")
        self.expect_saved(".//condition", value="0.3", **{"not": "true"})
        editor.click(self.part("Run Away"))
        editor.press("alt+Left")
        self.expect_tree("sequence(health-below) flee")
        editor.press("alt+Right", "Up", "Delete")
        self.expect_tree("sequence(flee)")
        editor.press("ctrl+z", "ctrl+z")
        self.expect_tree("sequence(health-below) flee")

    def test_a_tree_is_shaped_by_pointer_and_lit_in_play(self):
        editor = self.open(tree_level(
            '<sequence><condition name="has-target"/></sequence><action name="patrol"/>'
            '<action name="flee"/>'))
        self.select("brain")
        row = self.part("Run Away")
        height = editor.box(row)[3]
        editor.drag(row, (90, height / 2), (90, -1.2 * height))
        self.expect_tree("sequence(has-target flee) patrol")
        self.button("Move Up")
        self.expect_tree("sequence(flee has-target) patrol")
        self.button("Add to the Tree")
        self.expect_keyboard("Search the Parts", None)
        editor.press("Down", "End", "Return")
        self.expect_keyboard("Name", "text")
        editor.type("wave\n")
        self.expect_tree("sequence(flee game:wave has-target) patrol")
        self.button("Delete from the Tree")
        self.expect_tree("sequence(flee has-target) patrol")
        self.assertIsNone(editor.look("Being Done Now"))
        self.button("Play")
        self.expect_text("^Showing what “a” is doing")
        editor.find("Being Done Now", None, self.part("Walk the Route"))

    def test_a_tree_warns_pauses_and_charges(self):
        editor = self.open(tree_level(""))
        self.select("brain")
        editor.click(self.part("brain"))
        self.add_part("Sequence · 5 s cooldown", "cool")
        self.search_parts("warning\n")
        self.expect_keyboard("Signal", "text")
        editor.type("snort\n")
        editor.click(self.part("Send Signal snort"))
        self.add_part("Pause For 1 s", "wait")
        self.add_part("Chase the Target", "chase")
        self.expect_tree("sequence(signal wait chase)")
        editor.click(self.part("Sequence · 5 s cooldown"))
        self.enter("Chance", "0.3", "Return")
        self.expect_saved(".//sequence", chance="0.3", cooldown="5")
        self.part("Sequence · 30% chance · 5 s cooldown")

    def test_a_tree_shows_names_and_no_made_up_ids(self):
        editor = self.open(
            '<level version="1"><defaults tree="tree-kemo1"/><trees><tree id="tree-kemo1">'
            '<action name="go-to" node="kemo2"/><action name="signal"/></tree></trees><nodes>'
            '<node id="kemo1" x="0" y="0" next="kemo2" spawn="true"/>'
            '<node id="kemo2" x="200" y="0" next="kemo1"/></nodes></level>')
        editor.click(editor.find("Problems", "list"), 60, 18)
        self.part("Behaviour Tree 1")
        self.part("Go to Node 2")
        editor.find(re.compile("^An action of the tree"), "label", editor.find("Parts of the Tree")
                    .parent.parent.parent)
        self.assertIsNone(editor.look(re.compile("kemo")))

    def test_a_boss_is_made_from_a_plain_patrol(self):
        editor = self.open(LOOP)
        self.assertIsNone(editor.look(re.compile("Weapon|Tree|Alliance|Phases|Order")))
        self.select("a")
        self.choose("Enemy Type", "Add: Enemy Type")
        self.expect_text("^Enemy Type 1$")
        editor.find("Boss Phases", "push button")
        self.enter("Id", "boss", "Return")
        self.button("Add: Carried Weapon")
        self.choose("Weapon", "Add: Weapon")
        self.enter("Damage", "25", "Return")
        self.choose("Kind", "Shot")
        self.enter("Id", "bow", "Return")
        self.expect_saved(".//weapon[@id='bow']", damage="25", kind="shot")
        self.select("boss")
        self.button("Add: Boss Phase")
        self.enter("At Health", "0.4", "Return")
        self.button("Add: Minions")
        self.expect_saved(".//enemy-type[@id='boss']/phase[@below='0.4']/minions")
        self.expect_saved(".//enemy-type[@id='boss']/carry", weapon="bow")
        self.expect_saved(".//node[@id='a']", enemy="boss")
        self.assertEqual(ronda("check", self.level).returncode, 0)

    def test_signals_and_factions_are_chosen_from_those_in_use(self):
        editor = self.open(level_with(
            '<defaults faction="wolves"/><doors><door id="gate" points="0,200 50,200"/></doors>'
            '<goals><goal id="chest" x="90" y="200"/></goals>'))
        self.button("More")
        self.button("Add: Alliance")
        self.choose("Names in Use: Faction", "wolves")
        self.expect_saved(".//alliance", of="wolves")
        self.button("Add: Order")
        self.select("chest")
        self.enter("Signal on Reaching", "key", "Return")
        self.select("gate")
        self.choose("Names in Use: Open on Signal", "key")
        self.expect_saved(".//door", **{"open-on": "key"})
        editor.click(editor.find(re.compile("An order lacks"), "label"))
        self.expect_keyboard("On Signal", "text")
        self.choose("Names in Use: On Signal", "key")
        self.choose("Do", "Go to a Node")
        self.choose("Names in Use: Node", "c")
        self.expect_saved(".//order", on="key", do="go", node="c")

    def test_a_branch_has_its_weight_in_sight(self):
        editor = self.open(LOOP)
        self.select("b")
        self.assertIsNone(editor.look("Weight"))
        self.button("More")
        self.button("Add: Branch")
        self.expect_text("^Weight$")
        editor.type("a\t3\n")
        self.expect_saved(".//node[@id='b']/branch", next="a", weight="3")

    def test_a_problem_unfolds_the_way_to_its_field(self):
        editor = self.open(level_with(
            '<enemy-types><enemy-type id="boss"><phase id="one" below="0.2"/>'
            '<phase id="two" below="0.6"/></enemy-type></enemy-types>'))
        editor.click(editor.find("Problems", "list"), 60, 18)
        self.expect_keyboard("At Health", "text")
        editor.type("0.1\n")
        self.expect_saved(".//phase[@id='two']", below="0.1")

    def test_the_keys_walk_the_problems(self):
        editor = self.open(level_with(
            '<enemy-types><enemy-type id="boss"><phase id="one" below="0.2"/>'
            '<phase id="two" below="0.6"/></enemy-type></enemy-types>').replace(' next="a"', ""))
        editor.press("F4")
        problems = editor.find("Problems", "list")

        def keyboard_is_in_the_list():
            editor.press("Tab")
            return any(each.has("focused") for each in editor.widgets(problems))
        wait_for(keyboard_is_in_the_list, "Tab to reach the problems")
        editor.press("End", "Return")
        self.expect_keyboard("At Health", "text")

    def test_a_shared_type_is_chosen_but_never_edited(self):
        shared = self.write("shared.ronda", '<level version="1"><enemy-types><enemy-type id="orc" '
                            'speed="33"><carry weapon="axe"/></enemy-type></enemy-types></level>')
        editor = self.open(LOOP)
        self.button("More")
        self.button("Add: Shared File")
        editor.choose_file("Choose a Shared File", shared)
        self.expect_saved("include", file="shared.ronda")
        self.select("a")
        self.choose("Enemy Type", "orc")
        self.expect_field("Speed", "33")
        editor.click(editor.find("Problems", "list"), 60, 18)
        self.expect_field("File", "shared.ronda")
        self.assertIsNone(editor.look("Remove It"))


if __name__ == "__main__":
    unittest.main()
