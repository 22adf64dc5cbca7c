#!/usr/bin/env bash
# Short runs of the stages must move weights the right way.
set -euo pipefail
tuner=$1
share() { "$tuner" measure --games 6 --length 200 <<<"$1" | sed 's/[.].*//; s/.* //'; }

untrained=$("$tuner" start --moves 0)
learned=$("$tuner" start --moves 30000 | "$tuner" learn --moves 500)
(($(share "$learned") > $(share "$untrained") + 10))

# A ruined tile loses a whole one, so a hundredth must rise. It is the last weight, in ten-thousandths.
ruin=$("$tuner" trim --games 20 --rate 0.02 --ruin 0.01 <<<"$learned" | tail -n 1)
((ruin > 300))
