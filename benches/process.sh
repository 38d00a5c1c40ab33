#!/usr/bin/env bash
# Times `solve` as a whole process against C++, and measures its memory.
# Needs g++, python3, hyperfine and GNU time.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --locked
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
g++ -O2 -o "$work/scanf" benches/scanf.cpp

# A `counted` board with N/5 jumps, in random order, of at most the given length.
board() {
  python3 - "$1" "$2" <<'PYTHON'
import random, sys
squares, longest = map(int, sys.argv[1:])
random.seed(909)
print(squares, squares // 5, sep="\n")
for start in random.sample(range(2, squares), squares // 5):
    end = start
    while end == start:
        end = random.randint(max(1, start - longest), min(squares, start + longest))
    print(start, end)
PYTHON
}

for shape in "1000000 200" "1000000 1000000" "10000000 200"; do
  read -r squares longest <<<"$shape"
  board "$squares" "$longest" >"$work/board"
  [[ $(target/release/snl-tui solve "$work/board") == "$("$work/scanf" <"$work/board")" ]]
  echo "== $squares squares, jumps of at most $longest"
  hyperfine --style basic --warmup 3 -n snl-tui "target/release/snl-tui solve $work/board" -n C++ "$work/scanf <$work/board"
  /usr/bin/time -f 'peak memory: %M KiB' target/release/snl-tui solve "$work/board"
done
