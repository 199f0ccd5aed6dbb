#!/usr/bin/env bash
# abi.sh LIBRARY [--record]: compares a libronda that has debug information with the recorded ABI.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
record=$here/libronda.abi

describe() {
  abidw --suppressions "$here/abi.suppress" --drop-undefined-syms \
    --exported-interfaces-only --no-architecture --no-comp-dir-path --no-corpus-path \
    --no-elf-needed --no-parameter-names --no-show-locs --short-locs --type-id-style hash "$1"
}

case ${2:-} in
--record)
  describe "$1" >"$record"
  ;;
'')
  describe "$1" >"$1.abi"
  if ! abidiff --harmless "$record" "$1.abi"; then
    cat >&2 <<'END'
The ABI is not the recorded one. A change may add functions, values at the end of an enum, and
fields at the end of a struct that docs/architecture.md lets grow. If that is all, run
`./dev abi --record`. Anything else breaks the games that are already built, so it must gain
users something, and CHANGELOG.md must give the upgrade step.
END
    exit 1
  fi
  echo "The ABI is the recorded one."
  ;;
*)
  echo "Usage: ./dev abi [--record]" >&2
  exit 2
  ;;
esac
