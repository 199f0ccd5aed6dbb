#!/usr/bin/env bash
# Brings each catalogue in line with the present sources. Given a folder, it writes the results
# there and leaves the catalogues as they are.
set -euo pipefail

destination=$(realpath "${1:-$(dirname "${BASH_SOURCE[0]}")}")
cd "$(dirname "${BASH_SOURCE[0]}")/.."

template=$(mktemp)
trap 'rm -f "$template"' EXIT

# extract PATTERN [XGETTEXT OPTION…]: adds the messages of the sources that match to the template.
extract() {
  find editor runtime -type f | grep -E "$1" | LC_ALL=C sort |
    xgettext --files-from=- --from-code=UTF-8 --add-comments=Translators: --add-location=file \
      --join-existing --output="$template" "${@:2}"
}

extract '\.(c|cpp|h|def)$' --language=C --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2
extract '\.(ui|desktop\.in|metainfo\.xml\.in)$'
sed -i '/^"POT-Creation-Date:/d' "$template"

while read -r language; do
  msgmerge --quiet --previous --add-location=file "po/$language.po" "$template" |
    msgattrib --no-obsolete --output-file="$destination/$language.po"
done <po/LINGUAS
