#!/usr/bin/env bash
# Times `check` on a solved starter of each exercise in each language, with the build.
# Needs python3, a JDK, g++ and hyperfine. SNL_TUI names a program to time in place of a release build.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ -n ${SNL_TUI:-} ]] || cargo build --release --locked
program=${SNL_TUI:-target/release/snl-tui}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

for exercise in bfs dijkstra; do
  for ending in py java cpp; do
    mkdir "$work/$exercise-$ending"
    solved=$work/$exercise-$ending/search.$ending
    "$program" exercise "$exercise" -o "$work/starter.$ending" --force 2>/dev/null
    # Each line that is to be replaced gets the next of the tests' right bodies.
    awk -v bodies="tests/program/exercise/$exercise.$ending.txt" '
      /Replace this line/ { while ((getline line < bodies) > 0 && line != "----") print line; next }
      { print }' "$work/starter.$ending" >"$solved"
    # hyperfine stops unless every run passes.
    hyperfine --style basic --warmup 1 --runs 5 -n "$exercise.$ending" "$program check $solved"
  done
done
