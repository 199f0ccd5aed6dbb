#!/usr/bin/env bash
# install_and_use.sh DESKTOP_PACKAGE…: installs Ronda each way in turn, and uses it. For a
# throwaway system only, in the folder that prove.sh prepares.
set -euxo pipefail
export DEBIAN_FRONTEND=noninteractive

# With no checkout anywhere: the editor, the command line, and a game in C and in Lua.
use() {
  python3 -B use_editor.py "$1/bin/ronda-editor" "$2.png"
  ronda export "$1/share/ronda/examples/museum.ronda" -o museum.xml
  ronda check "$1/share/ronda/examples/keep.ronda"
  ronda export museum.xml --html -o museum.html
  local flags expected
  expected=$(ronda simulate museum.xml --at 60 | awk -F, 'NR == 2 { printf "%g", $3 }')
  read -ra flags < <(pkg-config --cflags --libs ronda)
  cc smallest_game.c -o game "${flags[@]}"
  [[ $(./game museum.xml) == "$expected" ]]
  [[ $(luajit smallest_game.lua museum.xml) == *patrol* ]]
  man --where ronda ronda-editor
  bash -c '. /usr/share/bash-completion/bash_completion; __load_completion ronda; complete -p ronda'
}

apt-get update -qq
apt-get install -qq --no-install-recommends ./*.deb "$@" \
  bash-completion gcc git libc6-dev locales luajit man-db pkgconf >/dev/null
localedef -i de_DE -f UTF-8 de_DE.UTF-8
use /usr packages
apt-get purge -qq ronda libronda1 libronda-dev >/dev/null
hash -r

git clone --quiet "file://$PWD/ronda.git" checkout
checkout/dev install >install.log 2>&1 || { tail -n 40 install.log && false; }
rm -rf checkout
use /usr/local clone
echo "Both ways of installing work."
