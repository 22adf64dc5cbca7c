#!/usr/bin/env bash
# A few games through every command of the trainer.
set -euo pipefail
trainer=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# The header holds the command, and so the number of threads.
weights_of() { grep -av '^command ' "$1"; }

"$trainer" train --games 4 --maps 1 --reuse 40 --threads 1 -o one
"$trainer" train --games 4 --maps 1 --reuse 40 --threads 2 -o two
cmp <(weights_of one) <(weights_of two)

"$trainer" train --from one --games 4 --maps 1 --reuse 40 --seed 2 --first-rate 0.5 --last-rate 0.5 -o more
if cmp -s <(weights_of one) <(weights_of more); then
  echo "training on changed nothing" >&2
  exit 1
fi

# The built-in weights beat those of four games, and tie with themselves.
"$trainer" match --against-weights one --map original --games 2 | grep 'percent won 100.00'
"$trainer" match --map original --games 2 | grep 'VP gained 0.00'
"$trainer" habits --map fjords --games 1 | grep '^all '
"$trainer" practise --from one --map fjords --practice 2 --games 2 | grep '^spread [0-9]'
"$trainer" baselines --games 1 | grep '^original main 5 0 0 '

head -c 5000 one >short
if "$trainer" habits --weights short 2>error; then exit 1; fi
grep 'damaged or cut short' error
