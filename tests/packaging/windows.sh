#!/usr/bin/env bash
# windows.sh FOLDER: mingw builds a DLL that exports the public API and no more, and needs only what
# Windows has. It stays in the folder, for `./dev cross` to run.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
rm -rf "$1"
mkdir -p "$1"
cd "$1"

meson setup . "$root" --cross-file "$root/runtime/windows.ini" --werror -Doptimization=0 \
  -Dgodot="${GODOT:-}" >/dev/null
ninja --quiet
x86_64-w64-mingw32-objdump -p runtime/ronda.dll >listing

diff <(sed -n 's/.*DLL Name: //p' listing | sort) <(printf '%s\n' KERNEL32.dll msvcrt.dll)
diff <(sed -n 's/^\t\[ *[0-9]*\] \([a-z_0-9]*\)$/\1/p' listing | sort) \
  <(grep -ho '^RONDA_API [^(]*' "$root"/runtime/include/ronda/*.h | grep -o '[a-z_0-9]*$' |
    grep -vx 'ronda_level_load\|ronda_level_parse' | sort)

# The Godot addon's needs no more, and exports its entry.
[[ -n ${GODOT:-} ]] || exit 0
x86_64-w64-mingw32-objdump -p runtime/bindings/godot/ronda_godot.dll >listing
diff <(sed -n 's/.*DLL Name: //p' listing | sort) <(printf '%s\n' KERNEL32.dll msvcrt.dll)
grep -q '\] ronda_godot_start$' listing
