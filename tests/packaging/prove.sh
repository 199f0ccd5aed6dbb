#!/usr/bin/env bash
# prove.sh BUILD_FOLDER DESKTOP_PACKAGE…: as root, takes the packages and the last commit to a bare
# Debian 12, to be installed and used there. Leaves logs and pictures in BUILD_FOLDER/proof.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../..
given=$1/proof

rm -rf "$given"
mkdir "$given"
cp "$1"/packages/*.deb "$here"/{follow_readme.sh,install_and_use.sh,use_editor.py} \
  "$root"/tests/gui/*.py "$root"/examples/smallest_game.{c,lua} "$given"

# The icons that the editor names and does not carry within it.
icons_in() {
  grep -rhoP "${@/#/--include=}" '[a-z][a-z-]+-symbolic(?=["<.])' "$root/editor" | sort -u
}
comm -23 <(icons_in '*.c' '*.ui') <(icons_in '*.gresource.xml') >"$given/icons.txt"

git clone --quiet --bare --no-local "$root" "$given/ronda.git"
"$here/bare.sh" "$1/bare" "$given" ./install_and_use.sh "${@:2}"
"$here/bare.sh" "$1/bare" "$given" ./follow_readme.sh
chown -R --reference="$1" "$given"
