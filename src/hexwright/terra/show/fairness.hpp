// Shifts and handicaps in words.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/design/improve.hpp"
#include "hexwright/terra/design/review.hpp"
#include "hexwright/terra/rules/rulebook.hpp"

namespace hexwright::terra {

/// The handicaps, rounded, and never below 0.
rules::StartVp start_vp_for(const FactionVp& shifts);

/// Who is estimated to gain and lose on the map, and the spread.
std::string describe_estimate(const FactionVp& shifts);

/// How far to trust an estimate on such a board.
std::string estimate_caution(const Board& board);

/// Such as "Helps the Fakirs (+1.2 VP). Hurts the Darklings (-0.8 VP). The spread goes from ...".
std::string describe_play_effect(const PlayEffect& effect);

/// Says which limits on colours gave way to play; empty if none did.
std::string describe_yielded(const Review& review);

/// The factions by colour, with their starting VP.
std::string start_vp_text(const rules::StartVp& vp);

}  // namespace hexwright::terra
