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

# Quest weights that follow the first formula must fulfil more quests than ones at random.
quests() { "$tuner" measure-quests --games 8 --length 60 --monthly 0 --breadth 1 <<<"$1" | sed 's/.*quests //; s/ .*//'; }
short=(--length 60 --monthly 0 --breadth 1)
random=$("$tuner" start-quests --games 0)
taught=$("$tuner" start-quests --games 24 "${short[@]}" | "$tuner" learn-quests --games 8 "${short[@]}")
(($(quests "$taught") > $(quests "$random")))
