"""The C# binding and its console example, under Mono."""

import unittest

from csharp import EXAMPLE, TESTS, CSharpTests
from support import BINDINGS, BindingTest, run


class Mono(BindingTest, CSharpTests):
    tests, example = ["mono", "Tests.exe"], ["mono", "Replay.exe"]

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        mcs = ["mcs", "-warnaserror"]
        run(*mcs, "-unsafe", "-target:library", "-out:Binding.dll", BINDINGS / "Ronda.cs")
        run(*mcs, "-r:Binding.dll", "-out:Replay.exe", EXAMPLE)
        run(*mcs, "-r:Binding.dll", "-out:Tests.exe", *TESTS)


unittest.main()
