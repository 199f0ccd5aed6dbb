#!/usr/bin/env bash
# Fuzzes the targets, one on each processor: all.sh PROGRAM SECONDS [TARGET…]
set -euo pipefail

program=$1
seconds=$2
targets=("${@:3}")
((${#targets[@]})) || mapfile -t targets < <("$program")

fuzz() {
  local folder
  folder=$(dirname "$program")/$1
  mkdir -p "$folder"
  if "$(dirname "${BASH_SOURCE[0]}")/run.sh" "$program" "$1" -max_total_time="$seconds" \
    >"$folder/log" 2>&1; then
    echo "$1: $(grep -a '^Done' "$folder/log")"
  else
    echo "$1: FAILED; see $folder/log"
    return 1
  fi
}

status=0
running=0
for target in "${targets[@]}"; do
  if ((running == $(nproc))); then
    wait -n || status=1
    running=$((running - 1))
  fi
  fuzz "$target" &
  running=$((running + 1))
done
for (( ; running > 0; running--)); do
  wait -n || status=1
done
exit $status
