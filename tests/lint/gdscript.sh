#!/usr/bin/env bash
# Checks scripts with $GODOT, in a project that has the addon: gdscript.sh ADDON_LIBRARY FILE…
set -euo pipefail

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

git ls-files -z --cached --others --exclude-standard '*.gd' | xargs -0 cp --parents -t "$project"
runtime/bindings/godot/pack.sh "$project" "$1"
mkdir "$project/.godot"
echo res://addons/ronda/ronda.gdextension >"$project/.godot/extension_list.cfg"
touch "$project/project.godot"
cp tests/lint/gdscript.gd "$project/lint.gd"
XDG_DATA_HOME=$project/data "$GODOT" --headless --no-header --path "$project" --script lint.gd -- "${@:2}"
