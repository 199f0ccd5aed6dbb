#!/usr/bin/env bash
# shell.sh RONDA MAN_PAGE…: the man pages and the completion have every command and option that
# the sources declare.
set -euo pipefail

ronda=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=/dev/null
source "$root/editor/shell/ronda.bash"

# offered WORD…: what Tab offers for the last word after `ronda`.
offered() {
  COMP_WORDS=(ronda "$@") COMP_CWORD=$#
  _ronda "$ronda" "${COMP_WORDS[$COMP_CWORD]}" || true
  printf '%s\n' "${COMPREPLY[@]}" | sort
}

page=$(MANWIDTH=200 man --local-file "$2")
mapfile -t commands < <(sed -n 's/^const Subcommand \(.*\)_command = .*/\1/p' "$root"/editor/cli/*.c)
diff <(offered '') <(printf '%s\n' --help --version "${commands[@]}" | sort)
diff <(offered simu) <(echo simulate)
diff <(offered check castle) <(echo)
for command in "${commands[@]}"; do
  declared=$(sed -n "s/.*{\"\([a-z0-9-]*\)\", \(0\|'.'\), 0, G_OPTION_ARG.*/--\1/p" \
    "$root/editor/cli/$command.c" | sort)
  diff <(offered "$command" - | grep -vx -- --help) <(echo "$declared")
  diff <(sed -n "/^   ronda $command /,/^   ronda \|^[A-Z]/s/^ \{7\}\(-., \)\?\(--[a-z0-9-]*\).*/\2/p" \
    <<<"$page" | sort) <(echo "$declared")
done

for file in "${@:2}"; do
  lexgrog "$file"
  diff /dev/null <(man --warnings --local-file "$file" 2>&1 >/dev/null)
done
