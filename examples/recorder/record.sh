#!/usr/bin/env bash
# Records the example fights again, after a change to their levels or to the rules.
# Usage: record.sh RONDA RECORDER
set -euo pipefail

levels=$(dirname "$0")/../levels
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for name in boss infighting keep; do
  "$1" export "$levels/$name.ronda" -o "$scratch/$name.xml"
  "$2" "$name" "$scratch/$name.xml" >"$scratch/$name.jsonl"
  cp "$scratch/$name.jsonl" "$levels"
done
