#!/bin/sh
# Prints a linker option for each function of the runtime that these scripts name.
grep -ohE '"ronda_[a-z_]+"' "$@" | sort -u | sed -E 's/"(.*)"/-Wl,--export=\1/'
