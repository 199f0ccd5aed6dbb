"""What the C# binding must do under Mono and under .NET alike."""

import inventory
from support import BOSS_INPUTS, BOSS_TICKS, SOURCE, attempt, run

TESTS = [SOURCE / "tests/bindings" / name for name in ["Binding.cs", "Inventory.cs", "Playing.cs"]]
EXAMPLE = SOURCE / "examples/csharp/Replay.cs"


class CSharpTests:
    """For a BindingTest that has the commands `tests` and `example`."""

    def test_the_binding_does_what_its_manual_says(self):
        self.assertIn("InputsReachTheWorld", run(
            *self.tests, SOURCE / "tests/bindings/yard.xml", BOSS_INPUTS, BOSS_TICKS,
            self.boss_hash))

    def test_it_has_the_whole_api_and_needs_no_unsafe_code_for_it(self):
        listing = run(*self.tests, "inventory")
        inventory.check(listing, "csharp/*.cs", inventory.LOADERS)
        inventory.check_safe(listing)

    def test_the_example_replays_the_boss_to_the_hash_of_the_command_line(self):
        story = run(*self.example, "boss.xml", BOSS_TICKS, BOSS_INPUTS)
        self.assertIn("smith is now in Chase", story)
        self.assertEqual(story.split()[-1], self.boss_hash)

    def test_the_example_needs_no_inputs(self):
        self.assertIn("smith ends at", run(*self.example, "boss.xml", 60))

    def test_the_example_names_the_fault_of_a_bad_level(self):
        self.assert_refused_bad_level(attempt(*self.example, "bad.xml", 60))
