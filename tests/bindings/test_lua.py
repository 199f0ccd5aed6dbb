"""The LuaJIT module, and the LÖVE game."""

import unittest

import inventory
from support import BOSS_INPUTS, BOSS_TICKS, SOURCE, BindingTest, attempt, run

LOVE = ["xvfb-run", "--auto-servernum", "love", SOURCE / "examples/love"]


class Lua(BindingTest):
    def test_the_module_does_what_its_manual_says(self):
        run("luajit", SOURCE / "tests/bindings/module.lua", BOSS_INPUTS, BOSS_TICKS, self.boss_hash)

    def test_it_has_the_whole_api(self):
        inventory.check(run("luajit", SOURCE / "tests/bindings/inventory.lua"), "lua/*.lua",
                        inventory.NAMERS)

    def test_the_smallest_game_plays(self):
        self.assertIn("smith", run("luajit", SOURCE / "examples/smallest_game.lua", "boss.xml"))

    def test_love_replays_the_boss_to_the_hash_of_the_command_line(self):
        self.assertEqual(run(*LOVE, "boss.xml", BOSS_INPUTS, BOSS_TICKS).strip(), self.boss_hash)

    def test_love_names_the_fault_of_a_bad_level(self):
        result = attempt(*LOVE, "bad.xml")
        result.stderr += result.stdout  # xvfb-run joins the two.
        self.assert_refused_bad_level(result)


unittest.main()
