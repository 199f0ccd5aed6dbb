#!/usr/bin/env bash
# Runs one fuzz target: run.sh PROGRAM TARGET [LIBFUZZER OPTION…]
# Its corpus and its findings go into the folder TARGET beside the program, or into FUZZ_FOLDER.
set -euo pipefail

program=$(realpath "$1")
seeds=$(realpath "$(dirname "${BASH_SOURCE[0]}")")/seeds/$2
folder=${FUZZ_FOLDER:-$(dirname "$program")/$2}
mkdir -p "$folder/corpus"
cd "$folder"

corpora=(corpus)
[[ ! -d $seeds ]] || corpora+=("$seeds")
# With this many features, the entropic schedule's bookkeeping can take nine tenths of the time.
FUZZ_TARGET=$2 G_DEBUG=fatal-criticals G_SLICE=always-malloc GIO_USE_VFS=local exec "$program" \
  -entropic=0 -max_len=20000 -timeout=60 -print_final_stats=1 "${@:3}" "${corpora[@]}"
