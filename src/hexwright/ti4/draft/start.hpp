// From what a host asks for to a draft in which nobody has picked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/ti4/draft/draft.hpp"

namespace hexwright::ti4 {

struct DraftOptions {
  DraftBoard table;
  Catalogue catalogue;
  Sets sets{Set::base, Set::pok};
  std::vector<std::string> names;  ///< One for each seat; with none, "Player 1" and so on.
  bool keeps_order = false;        ///< Else the players are shuffled.

  std::optional<int> slice_count;
  SliceLimits limits;
  std::vector<Tile> excluded;
  std::vector<Tile> required;
  std::vector<Slice> given;  ///< A pool from elsewhere, in place of a new one.
  std::vector<std::string> labels;

  std::optional<int> faction_count;  ///< Three more than the players, unless given.
  std::vector<Candidate> required_factions;
  std::vector<const Faction*> banned_factions;
  int bans = 0;  ///< That each player makes, before the pool is drawn.
  bool deals_factions = false;

  Teams teams;  ///< In the order of `names`.
  bool draws_teams = false;
};

/// One that the sets can lay, where there is one.
const Board& board_to_draft_on(int players, Sets sets);

/// Throws InputError for whatever could not be drafted and laid to the end.
Draft start_draft(const DraftOptions& options, std::uint64_t seed,
                  const search::Observer& observer = {});

}  // namespace hexwright::ti4
