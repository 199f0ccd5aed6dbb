#!/usr/bin/env bash
# Plays each recorded example on several threads under the thread sanitizer.
# Usage: threads.sh RONDA RUNTIME_SOURCE…
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

read -ra libxml2 < <(pkg-config --cflags --libs libxml-2.0)
clang -std=c17 -gline-tables-only -fsanitize=thread -ffp-contract=off -DRONDA_VERSION='""' \
  -I"$root/runtime" -I"$root/runtime/include" "$root/tests/hardening/threads.c" "${@:2}" \
  "${libxml2[@]}" -lm -o "$scratch/threads"
for inputs in "$root"/examples/levels/*.jsonl; do
  "$1" export "${inputs%.jsonl}.ronda" -o "$scratch/level.xml"
  TSAN_OPTIONS=halt_on_error=1 "$scratch/threads" "$scratch/level.xml" "$inputs"
done
