"""The same under .NET. The tests install the NuGet package from a folder, and so find the native
library. The example is compiled with Ronda.cs, with Nullable and with warnings as errors."""

import os
import platform
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from csharp import EXAMPLE, TESTS, CSharpTests
from support import BINDINGS, BUILD, SOURCE, BindingTest, ronda, run

DOTNET = SOURCE / "runtime/bindings/csharp/dotnet.sh"
LIBRARY = BUILD / "runtime/libronda.so"
PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    {properties}
  </PropertyGroup>
  <ItemGroup>{items}</ItemGroup>
</Project>"""


def build(name, sources, properties="", items=""):
    """Returns the command that runs the program."""
    Path(name).mkdir()
    for source in sources:
        shutil.copy(source, name)
    Path(name, f"{name}.csproj").write_text(PROJECT.format(properties=properties, items=items))
    run(DOTNET, "build", name, "--source", Path("feed").resolve(), "--output", f"{name}/out",
        "--disable-build-servers")
    return [DOTNET, f"{name}/out/{name}.dll"]


class Dotnet(BindingTest, CSharpTests):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        version = ronda("--version").split()[-1]
        processor = {"x86_64": "x64", "aarch64": "arm64"}[platform.machine()]
        del os.environ["LD_LIBRARY_PATH"]
        os.environ["NUGET_PACKAGES"] = str(Path("packages").resolve())
        run(SOURCE / "runtime/bindings/csharp/pack.sh", BINDINGS / "Ronda.cs", version, "feed",
            f"linux-{processor}={LIBRARY}")
        cls.tests = build("Tests", TESTS,
                          items=f'<PackageReference Include="Ronda" Version="{version}"/>')
        cls.example = build("Replay", [EXAMPLE, BINDINGS / "Ronda.cs"],
                            "<Nullable>enable</Nullable><ImplicitUsings>enable</ImplicitUsings>"
                            "<AllowUnsafeBlocks>true</AllowUnsafeBlocks>")
        shutil.copy(LIBRARY, "Replay/out")


if status := subprocess.run([DOTNET, "--version"]).returncode:
    sys.exit(status)
unittest.main()
