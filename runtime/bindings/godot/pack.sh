#!/usr/bin/env bash
# Puts the addon in a project's folder: pack.sh PROJECT LINUX_LIBRARY [WINDOWS_LIBRARY]
set -euo pipefail

here=$(dirname "$0")
addon=$1/addons/ronda

rm -rf "$addon"
mkdir -p "$addon/bin"
cp -R "$here/addon/." "$here/../../../LICENSE" "$addon"
cp "$2" "$addon/bin/ronda_godot.$(uname -m).so"
[[ -z ${3:-} ]] || cp "$3" "$addon/bin/ronda_godot.x86_64.dll"
