#!/usr/bin/env bash
# Makes the script of an exported page. Usage: bundle.sh ESBUILD DECLARATIONS.js OUT.js
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp -r "$here/src" "$here/player" "$stage"
cp "$2" "$stage/src"
"$1" "$stage/player/main.js" --bundle --format=esm --minify --log-level=warning --outfile="$3"
