#!/usr/bin/env bash
# debian.sh FOLDER BUILD_PACKAGE…: fills the folder with a source archive of the last commit, and
# with the Debian packages that are built from that archive.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
folder=$(realpath --canonicalize-missing "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

meson setup dist "$root" -Deditor=false
meson dist -C dist --no-tests --allow-dirty
tar -xf dist/meson-dist/ronda-*.tar.xz
cd ronda-*

cp -r packaging/debian debian
cp LICENSE debian/copyright
sed -i "s/@BUILD_PACKAGES@/$(IFS=, && echo "${*:2}")/" debian/control
cat >debian/changelog <<END
ronda (${PWD##*/ronda-}) unstable; urgency=medium

  * Built from commit $(git -C "$root" rev-parse --short HEAD).

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(git -C "$root" log -1 --format=%cD)
END
DEB_BUILD_OPTIONS="noautodbgsym ${DEB_BUILD_OPTIONS:-}" dpkg-buildpackage --build=binary --no-sign

rm -rf "$folder"
mkdir -p "$folder"
cp "$work"/dist/meson-dist/* "$work"/*.deb "$folder"
ls -d "$folder"/*
