#!/usr/bin/env bash
# Runs every fuzz target on its seeds and on a few hundred inputs made from them: briefly.sh PROGRAM
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
targets=$("$1")
for target in ${targets:?}; do
  FUZZ_FOLDER=$scratch/$target "$(dirname "${BASH_SOURCE[0]}")/run.sh" "$1" "$target" \
    -seed=1 -runs=500 -artifact_prefix="$PWD/" 2>"$scratch/log" || {
    tail -n 80 "$scratch/log"
    exit 1
  }
  echo "$target: $(tail -n 6 "$scratch/log" | grep Done)"
done
