#!/usr/bin/env bash
# Makes the npm package's tarball, with types from the sources' comments. tsc must be on the path.
# Usage: pack.sh RONDA.WASM OUT.tgz
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp "$here/package.json" "$here/../../../LICENSE" "$1" "$stage"
cp "$here/../../../docs/web.md" "$stage/README.md"
entries=("$here/src/browser.js" "$here/src/node.js")
esbuild "${entries[@]}" --bundle --packages=external --format=esm --minify --log-level=warning \
  --outdir="$stage/lib"
tsc "${entries[@]}" --allowJs --declaration --emitDeclarationOnly --noCheck --strict \
  --target es2022 --module nodenext --outDir "$stage/lib"
(cd "$stage" && npm pack --loglevel=error >/dev/null)
mv "$stage"/ronda-*.tgz "$2"
