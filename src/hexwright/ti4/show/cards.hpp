// What a player chooses a slice or a faction by.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hexwright/ti4/draft/draft.hpp"

namespace hexwright::ti4 {

struct SliceContents {
  std::vector<Tech> specialties;
  std::vector<Wormhole> wormholes;
  std::vector<std::string> legendaries;  ///< The planets' names.
  std::vector<Trait> traits;             ///< One for each planet that has it.
};

/// Each list is sorted.
SliceContents contents_of(const Slice& slice);

/// "biotic, warfare, alpha, Primor, 2 cultural, 1 hazardous".
std::string describe(const SliceContents& contents);

/// A slice, for a player who already has a faction.
struct SliceWithHome {
  int player = 0;
  const Faction* faction = nullptr;
  Figures<double> worth;
  std::vector<std::pair<Wish, bool>> wishes;  ///< Each with whether the slice meets it.
};

/// Nothing unless the player has a faction.
std::optional<SliceWithHome> with_home_of(int player, const Draft& draft, int slice);

/// What is on the home, which for two factions lies behind the tile at their seat.
std::string describe_home(const Faction& faction, Tile home);

/// A few lines for each of these factions.
std::string faction_cards(const Offer& offer, const std::vector<int>& factions);

}  // namespace hexwright::ti4
