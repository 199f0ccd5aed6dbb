#!/usr/bin/env bash
# Installs Ronda into a scratch folder, and builds a game against it through pkg-config alone.
# Usage: installed.sh BUILD_FOLDER PREFIX LIBDIR COMPILER…
set -euxo pipefail

here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix=$scratch$2
libraries=$prefix/$3
compiler=("${@:4}")

# build_and_play [PKG-CONFIG OPTION]: in a second the guard walks from 10 to 70.
build_and_play() {
  local flags
  read -ra flags < <(PKG_CONFIG_PATH=$libraries/pkgconfig \
    pkg-config --define-variable=prefix="$prefix" --cflags --libs "$@" ronda)
  "${compiler[@]}" -Wall -Werror "$here/../../examples/smallest_game.c" -o "$scratch/game" "${flags[@]}"
  [[ $(LD_LIBRARY_PATH=$libraries "$scratch/game" "$scratch/level.xml") == 70 ]]
}

meson install -C "$1" --no-rebuild --quiet --destdir "$scratch"
cat >"$scratch/level.xml" <<'END'
<level version="1"><nodes>
  <node id="a" x="10" y="0" next="b" spawn="true"/><node id="b" x="130" y="0" next="a"/>
</nodes></level>
END

build_and_play
[[ $(ldd "$scratch/game") == *libronda.so* ]]
rm "$libraries"/libronda.so*
build_and_play --static
