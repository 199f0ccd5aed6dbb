"""The C# binding and its console example, under Mono."""

import unittest

from support import BINDINGS, BOSS_INPUTS, BOSS_TICKS, SOURCE, BindingTest, attempt, run


class CSharp(BindingTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        mcs = ["mcs", "-warnaserror"]
        run(*mcs, "-unsafe", "-target:library", "-out:Binding.dll", BINDINGS / "Ronda.cs")
        run(*mcs, "-r:Binding.dll", "-out:Replay.exe", SOURCE / "examples/csharp/Replay.cs")
        run(*mcs, "-r:Binding.dll", "-out:Tests.exe", SOURCE / "tests/bindings/Binding.cs")

    def test_the_binding_does_what_its_manual_says(self):
        self.assertIn("InputsReachTheWorld", run(
            "mono", "Tests.exe", SOURCE / "tests/bindings/yard.xml", BOSS_INPUTS, BOSS_TICKS,
            self.boss_hash))

    def test_structs_are_laid_out_as_in_c(self):
        self.assert_layouts(run("mono", "Tests.exe", "layouts"))

    def test_the_example_replays_the_boss_to_the_hash_of_the_command_line(self):
        story = run("mono", "Replay.exe", "boss.xml", BOSS_TICKS, BOSS_INPUTS)
        self.assertIn("smith is now in Chase", story)
        self.assertEqual(story.split()[-1], self.boss_hash)

    def test_the_example_needs_no_inputs(self):
        self.assertIn("smith ends at", run("mono", "Replay.exe", "boss.xml", 60))

    def test_the_example_names_the_fault_of_a_bad_level(self):
        self.assert_refused_bad_level(attempt("mono", "Replay.exe", "bad.xml", 60))


unittest.main()
