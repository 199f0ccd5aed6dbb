#!/usr/bin/env bash
# with_wine.sh FOLDER COMMAND…: runs a command while a Wine of its own, which lives in FOLDER, is up.
set -euo pipefail

WINEPREFIX=$(realpath -m "$1")
# Wine then offers no downloads, and adds nothing to the user's own menus.
export WINEPREFIX WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' WINEDEBUG=-all LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
trap 'wineserver --kill' EXIT
# Started here, since Wine's services would hold on to the pipes of whichever program came first.
{ wineserver --persistent && HOME=$WINEPREFIX wine wineboot; } </dev/null >"$WINEPREFIX/log" 2>&1
"${@:2}"
