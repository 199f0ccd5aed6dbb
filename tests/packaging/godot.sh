#!/usr/bin/env bash
# Prints the path of a Godot 4: $GODOT, else the one on the path, else that of Debian's testing
# suite, which it installs once in a system of its own in $RONDA_GODOT_SYSTEM or the user's cache.
# The export templates of that one stand beside it, as godot-template-debug and -release.
set -euo pipefail

system=${RONDA_GODOT_SYSTEM:-${XDG_CACHE_HOME:-$HOME/.cache}/ronda/godot}
programs=(godot godot-template-debug godot-template-release)

if [[ -n ${GODOT:-} ]]; then
  command -v "$GODOT" && exit
  echo "GODOT names $GODOT, which is not a program." >&2
  exit 1
fi
for name in godot godot4; do
  if [[ $("$name" --headless --version 2>/dev/null) == 4.* ]]; then
    command -v "$name"
    exit
  fi
done

as_root=()
((EUID == 0)) || as_root=(sudo)

inside() {
  "${as_root[@]}" chroot "$system.new" env DEBIAN_FRONTEND=noninteractive "$@"
}

install_godot() {
  local mirror settings=$system.new/etc/apt/apt.conf.d/99host
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' |
    grep -m 1 '/debian/$' || true)
  mkdir -p "$(dirname "$system")"
  "${as_root[@]}" rm -rf --one-file-system "$system.new"
  "${as_root[@]}" debootstrap --variant=minbase forky "$system.new" "$mirror" sid
  apt-config dump Acquire::http Acquire::https | "${as_root[@]}" tee "$settings" >/dev/null
  inside apt-get install -y -qq --no-install-recommends -o DPkg::Options::=--force-unsafe-io \
    "${programs[@]}" patchelf
  inside apt-get clean
  "${as_root[@]}" rm "$settings"

  # Each program is tied to that system's loader and libraries. It can then start itself again, as
  # the editor does to play a game, and the programs that it starts keep their own libraries.
  local loader libraries
  loader=$(inside realpath "$(inside patchelf --print-interpreter /usr/bin/godot)")
  libraries=$(dirname "$loader")
  inside patchelf --remove-rpath "$libraries/libpulse.so.0"
  inside patchelf --set-interpreter "$system$loader" --force-rpath \
    --set-rpath "$system$libraries:$system$libraries/pulseaudio" "${programs[@]/#//usr/bin/}"
  "${as_root[@]}" mv "$system.new" "$system"
}

[[ -d $system ]] || install_godot >&2
echo "$system/usr/bin/godot"
