#!/usr/bin/env bash
# Runs the .NET SDK: the system's, or else conda-forge's, which it installs in build/dotnet.
# With neither .NET nor micromamba, it exits with 77.
set -euo pipefail

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
command -v dotnet >/dev/null && exec dotnet "$@"

prefix=$(cd "$(dirname "$0")/../../.." && pwd)/build/dotnet
export DOTNET_ROOT=$prefix/lib/dotnet DOTNET_LTTNG=0
if [[ ! -x $DOTNET_ROOT/dotnet ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "This needs the .NET SDK, or micromamba to install it with. Debian has neither." >&2
    exit 77
  fi
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    dotnet-sdk >&2
fi
exec "$DOTNET_ROOT/dotnet" "$@"
