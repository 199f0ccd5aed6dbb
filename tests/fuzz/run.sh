#!/usr/bin/env bash
# Builds the fuzz target for the ".map" reader and runs it: run.sh BUILD_FOLDER [LIBFUZZER OPTION…]
set -euo pipefail

build=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
work=$build/fuzz
rm -rf "$work/found"
mkdir -p "$work/found"

read -ra flags < <(pkg-config --cflags --libs gio-2.0 json-glib-1.0 cairo libxml-2.0)
clang -std=c17 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
  -D_GNU_SOURCE -DGETTEXT_PACKAGE='"ronda"' -Ieditor -Iruntime -Iruntime/include \
  tests/fuzz/quake_map.c editor/import/quake/*.c editor/import/{corners,draft,grid,map,selector,words}.c \
  "$build/editor/base/libbase.a" "$build/runtime/libronda.a" "${flags[@]}" -lm -o "$work/quake_map"
G_DEBUG=fatal-criticals G_SLICE=always-malloc "$work/quake_map" -artifact_prefix="$work/" \
  -timeout=10 -verbosity=0 "${@:2}" "$work/found" tests/fuzz/seeds
