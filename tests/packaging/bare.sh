#!/usr/bin/env bash
# bare.sh SYSTEM FOLDER COMMAND…: as root, runs a command in a throwaway copy of a bare Debian 12,
# which shares only the folder. debootstrap makes the system if it is not there yet.
set -euo pipefail

system=$1
if [[ ! -d $system ]]; then
  debootstrap --variant=minbase bookworm "$system.new"
  mv "$system.new" "$system"
fi

copy=$(mktemp -d "$system.XXXXXX")
trap 'rm -rf --one-file-system "$copy"' EXIT
cp -a "$system/." "$copy"
mkdir "$copy/given"
echo force-unsafe-io >"$copy/etc/dpkg/dpkg.cfg.d/throwaway"
# Where downloads go through a proxy, the copy must trust what this system does.
[[ ! -d /usr/local/share/ca-certificates ]] ||
  cp -r /usr/local/share/ca-certificates "$copy/usr/local/share"

# The mounts, and whatever the command leaves running, end with these namespaces.
# shellcheck disable=SC2016
unshare --mount --pid --fork --kill-child bash -ec '
  mount --bind "$0" "$0"
  mount -t proc proc "$0/proc"
  mount --rbind /dev "$0/dev"
  mount --bind "$1" "$0/given"
  exec chroot "$0" env -i -C /given HOME=/root LANG=C.UTF-8 CFLAGS="${CFLAGS:-}" \
    PATH=/usr/local/bin:/usr/sbin:/usr/bin "${@:2}"' "$copy" "${@:2}"
