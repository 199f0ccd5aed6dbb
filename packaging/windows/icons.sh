#!/usr/bin/env bash
# icons.sh THEME TOOLKIT_ICONS: GTK has no reader of SVG on Windows, so every icon that the editor
# or its toolkit names goes into a theme as PNG, for ordinary and for dense screens.
set -euo pipefail
shopt -s nullglob

root=$(cd "$(dirname "$0")/../.." && pwd)
theme=$1
drawings=$(mktemp -d)
trap 'rm -rf "$drawings"' EXIT

cp "$2"/*.svg "$drawings"
grep -rhoE '[a-z0-9-]+-symbolic' "$root/editor/ui" | sort -u | while read -r name; do
  for drawing in /usr/share/icons/Adwaita/scalable/*/"$name.svg"; do
    cp "$drawing" "$drawings"
  done
done
sed -n 's|.*alias="\(.*\)">\(.*\)<.*|\1 \2|p' "$root/editor/ui/canvas/canvas.gresource.xml" |
  while read -r name drawing; do
    cp "$root/editor/ui/canvas/$drawing" "$drawings/$name"
  done

sizes=(16 32 48 128)
mkdir -p "${sizes[@]/#/$theme/}"
printf '[Icon Theme]\nName=Adwaita\nDirectories=%s\n' "$(IFS=, && echo "${sizes[*]}")" >"$theme/index.theme"
for size in "${sizes[@]}"; do
  printf '[%s]\nSize=%s\nType=Scalable\nMinSize=1\nMaxSize=%s\n' "$size"{,,} >>"$theme/index.theme"
  rsvg-convert -w "$size" -o "$theme/$size/org.ronda.Editor.png" "$root/editor/data/org.ronda.Editor.svg"
done
# GTK paints the black of a symbolic PNG in the colour of the text.
echo '* { fill: #000 !important } [fill="none"] { fill: none !important }' >"$drawings/black.css"
for drawing in "$drawings"/*.svg; do
  for size in 16 32 48; do
    rsvg-convert -w "$size" --stylesheet "$drawings/black.css" "$drawing" \
      -o "$theme/$size/$(basename "$drawing" .svg).symbolic.png"
  done
done
