#!/usr/bin/env bash
# Makes the NuGet package in a folder. A PLATFORM is as .NET names it, such as linux-x64 or win-x64.
# Usage: pack.sh RONDA.CS VERSION FOLDER PLATFORM=LIBRARY…
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp "$here/Ronda.csproj" "$here/../../../LICENSE" "$1" "$stage"
cp "$here/../../../docs/guides/csharp.md" "$stage/README.md"
for library in "${@:4}"; do
  install -D -t "$stage/runtimes/${library%%=*}/native" "${library#*=}"
done
"$here/dotnet.sh" pack "$stage" --source "$stage" --output "$3" -p:Version="$2" \
  --verbosity quiet --disable-build-servers
