#!/usr/bin/env bash
# Makes the npm package's tarball, with types from the sources' comments. NODE_MODULES has tsc and
# the XML parser, which is bundled because a web worker knows no import map.
# Usage: pack.sh BUILT_BINDINGS NODE_MODULES OUT.tgz
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
modules=$(realpath "$2")
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

package=$stage/package
mkdir "$package"
cp "$here/package.json" "$here/../../../LICENSE" "$1/js/ronda.wasm" "$package"
cp "$modules/@rgrove/parse-xml/LICENSE" "$package/LICENSE.parse-xml"
cp "$here/../../../docs/guides/javascript.md" "$package/README.md"
cp -r "$here/src" "$here/package.json" "$stage"
cp "$1/declarations.js" "$stage/src"
entries=("$stage/src/browser.js" "$stage/src/node.js")
NODE_PATH=$modules esbuild "${entries[@]}" --bundle --splitting --chunk-names=shared \
  '--external:node:*' --format=esm --minify --log-level=warning --outdir="$package/lib"
"$modules/.bin/tsc" "${entries[@]}" --allowJs --declaration --emitDeclarationOnly --noCheck \
  --strict --target es2022 --module nodenext --outDir "$package/lib"
(cd "$package" && npm pack --loglevel=error >/dev/null)
gzip -dc "$package"/ronda-*.tgz >"$stage/ronda.tar"
zopfli -c "$stage/ronda.tar" >"$3" # Still gzip, and a twentieth smaller.
