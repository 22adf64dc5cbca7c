#!/usr/bin/env bash
# A run that is stopped and resumed, on any number of threads, fits the same weights as a whole one.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"
brief=(--blocks 2 --epochs 2 --check-maps 1 --check-games 2)
"$1" --samples whole.txt -o whole.weights "${brief[@]}" --threads 2 >report.txt
grep -q 'dwarves_tunnels.*Dwarves' report.txt
head -n 8 whole.txt >part.txt
"$1" --samples part.txt -o part.weights "${brief[@]}" --threads 1 >/dev/null
cmp whole.weights part.weights
