#!/usr/bin/env bash
# Gives the README's two commands in a fresh clone, with only git and a screen installed. For a
# throwaway system only, in the folder that prove.sh prepares.
set -euxo pipefail
export DEBIAN_FRONTEND=noninteractive

apt-get update -qq
apt-get install -qq --no-install-recommends ca-certificates git xauth xdotool xvfb >/dev/null
git clone --quiet "file://$PWD/ronda.git" /ronda
cd /ronda

./dev run --version >/given/run.log 2>&1 || { tail -n 40 /given/run.log && false; }
xvfb-run -a sh -c './dev run & timeout 60 xdotool search --sync --name "[Mm]useum" && kill $!'
if dpkg-query -W check libsdl2-dev libenet-dev 2>/dev/null | grep '[0-9]$'; then
  echo "The editor does not need those." >&2
  exit 1
fi

./dev test >/given/test.log 2>&1 || { tail -n 40 /given/test.log && false; }
echo "Both of the README's commands work."
