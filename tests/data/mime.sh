#!/bin/sh
# mime.sh PACKAGE DESKTOP_ENTRY: a level gets the type that the desktop entry says it opens.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
mkdir -p "$folder/mime/packages"
cp "$1" "$folder/mime/packages"
export XDG_DATA_HOME="$folder"
complaints=$(update-mime-database "$folder/mime" 2>&1)
[ -z "$complaints" ] || { echo "$complaints"; exit 1; }

echo '<?xml version="1.0"?><level version="1"/>' >"$folder/yard.ronda"
type=$(gio info --attributes standard::content-type "$folder/yard.ronda" | sed -n 's/.*content-type: //p')
grep -xF "MimeType=$type;" "$2"
