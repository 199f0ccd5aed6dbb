#!/usr/bin/env bash
# Installs the tools of package.json beside this file. Given a build folder, it then packs
# ronda.tgz there, and unpacks that among the tools for the tests to import.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
package=$here/../../runtime/bindings/js
modules=$here/node_modules

if ! cmp -s "$here/package-lock.json" "$modules/.installed"; then
  npm ci --prefix "$here" --ignore-scripts --no-audit --no-fund >&2
  cp "$here/package-lock.json" "$modules/.installed"
fi
(($#)) || exit 0

"$package/pack.sh" "$1/runtime/bindings" "$modules" "$1/ronda.tgz"
rm -rf "$modules/ronda"
mkdir "$modules/ronda"
tar -xzf "$1/ronda.tgz" -C "$modules/ronda" --strip-components=1
