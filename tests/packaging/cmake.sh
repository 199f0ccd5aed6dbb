#!/usr/bin/env bash
# cmake.sh BUILD: a CMake project finds the installed library, somewhere it was not built for.
set -euo pipefail

build=$(realpath "$1")
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

meson install -C "$build" --no-rebuild --quiet --tags runtime,devel --destdir "$scratch/a place"
package=$(find "$scratch" -name ronda-config.cmake -printf %h)
cmake -S "$root/tests/packaging/cmake_game" -B . -G Ninja -DRonda_DIR="$package" >/dev/null
ninja --quiet

"$build/editor/cli/ronda" export "$root/examples/levels/museum.ronda" -o museum.xml
wanted=$("$build/editor/cli/ronda" simulate museum.xml --at 60 | awk -F, 'NR == 2 { printf "%g", $3 }')
[[ $(./game-ronda museum.xml) == "$wanted" && $(./game-static museum.xml) == "$wanted" ]]
[[ $(./game museum.xml) == "$wanted" ]]
[[ $(ldd game-ronda) == *"a place"*libronda* && $(ldd game-static) != *libronda* ]]
