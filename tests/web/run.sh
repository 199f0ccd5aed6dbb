#!/usr/bin/env bash
# Packs the npm package and tests it, in Node and in Chromium; and exported pages, in Firefox too.
# Usage: run.sh BUILD_FOLDER
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
"$here/prepare.sh" "$1"
RONDA_BUILD=$1 node --test "$here"/*.test.js
