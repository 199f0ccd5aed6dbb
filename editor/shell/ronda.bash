# shellcheck shell=bash
# Completes the commands and options of `ronda` from its --help. Anything else is a file's name.

_ronda() {
  local words
  if ((COMP_CWORD == 1)); then
    words="--help --version $(LC_ALL=C "$1" --help | sed -n 's/^  \([a-z-]\+\)  .*/\1/p')"
  elif [[ $2 == -* ]]; then
    words=$(LC_ALL=C "$1" "${COMP_WORDS[1]}" --help 2>/dev/null |
      sed -n 's/^  \(-., \)\?\(--[a-z0-9-]\+\).*/\2/p')
  fi
  mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$2")
}

complete -o default -F _ronda ronda
