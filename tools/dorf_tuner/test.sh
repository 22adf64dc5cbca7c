#!/usr/bin/env bash
# A short run of every stage must give weights that play better than untrained ones.
set -euo pipefail
tuner=$1
share() { "$tuner" measure games=6 length=200 <<<"$1" | sed 's/[.].*//; s/.* //'; }

untrained=$("$tuner" start moves=0)
tuned=$("$tuner" start moves=30000 | "$tuner" learn moves=500 | "$tuner" trim games=4 length=100)
(($(share "$tuned") > $(share "$untrained") + 10))
