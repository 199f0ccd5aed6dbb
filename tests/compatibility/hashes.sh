#!/usr/bin/env bash
# Holds the hashes of the examples, and of the files kept from each release, to hashes.txt.
#   hashes.sh RONDA RESUME [--record]
# A change of behaviour is a decision: make it with `ninja -C build pin-hashes`.
set -euo pipefail
shopt -s inherit_errexit

ronda=$(realpath "$1")
resume=$(realpath "$2")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
pinned=tests/compatibility/hashes.txt

# play FILE TICKS
play() {
  local inputs=() hash
  [[ ! -f ${1%.*}.jsonl ]] || inputs=(--inputs "${1%.*}.jsonl")
  hash=$("$ronda" simulate "$1" "${inputs[@]}" --ticks "$2" --hash | tail -n 1)
  echo "$1 $2 $hash"
}

hashes() {
  local file hash
  for file in examples/levels/*.ronda; do
    play "$file" 3600
  done
  for file in tests/compatibility/*/*.snapshot; do
    play "${file%.*}.ronda" 1200
    play "${file%.*}.xml" 1200
    hash=$("$resume" "${file%.*}.xml" "${file%.*}.jsonl" 1200 "$file")
    echo "$file 1200 $hash"
  done
}

# A file that is refused ends the run here, so a refusal can never be pinned.
found=$(hashes)
if [[ ${3:-} == --record ]]; then
  echo "$found" >"$pinned"
else
  echo "$found" | diff -u "$pinned" -
fi
