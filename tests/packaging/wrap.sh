#!/usr/bin/env bash
# wrap.sh RONDA: a game pulls the runtime in by a meson wrap, where libxml2 is the only library.
set -euo pipefail

ronda=$(realpath "$1")
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

mkdir repository libraries subprojects
cp -r "$root"/{meson.build,meson_options.txt,runtime} repository
git -C repository init --quiet --initial-branch main
git -C repository add .
git -C repository -c user.name=Test -c user.email=test@example.invalid commit --quiet -m Runtime
printf 'Name: libxml2\nDescription:\nVersion: %s\nCflags: %s\nLibs: %s\n' \
  "$(pkg-config --modversion libxml-2.0)" "$(pkg-config --cflags libxml-2.0)" \
  "$(pkg-config --libs libxml-2.0)" >libraries/libxml-2.0.pc

cp "$root/examples/smallest_game.c" game.c
sed -n "/^.wrap-git/,/^dependency_names/{s|ADDRESS|file://$scratch/repository|;p}" \
  "$root/docs/guides/installing.md" >subprojects/ronda.wrap
cat >meson.build <<'END'
project('game', 'c')
ronda = dependency('ronda', default_options: ['default_library=static'])
executable('game', 'game.c', dependencies: ronda)
END
PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$scratch/libraries meson setup build --buildtype=plain >/dev/null
ninja -C build --quiet game

"$ronda" export "$root/examples/levels/museum.ronda" -o museum.xml
diff <(build/game museum.xml) \
  <("$ronda" simulate museum.xml --at 60 | awk -F, 'NR == 2 { printf "%g\n", $3 }')
[[ $(ldd build/game) != *libronda* ]]
