#!/usr/bin/env bash
# Makes the npm package's tarball, with types from the sources' comments. tsc must be on the path.
# Usage: pack.sh RONDA.WASM OUT.tgz
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp -r "$here/package.json" "$here/src" "$here/../../../LICENSE" "$1" "$stage"
cp "$here/../../../docs/web.md" "$stage/README.md"
(
  cd "$stage"
  tsc --allowJs --declaration --emitDeclarationOnly --noCheck --strict --target es2022 \
    --module nodenext src/browser.js src/node.js
  npm pack --loglevel=error >/dev/null
)
mv "$stage"/ronda-*.tgz "$2"
