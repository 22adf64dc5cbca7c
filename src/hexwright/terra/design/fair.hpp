// Searching for a map that is fair in play: one that needs the smallest handicaps.
//
// Play is too slow to anneal on. So the estimate proposes maps, bots race them on the same deals,
// and the winner gets the few swaps that its own games call for.
#pragma once

#include <cstdint>
#include <optional>

#include "hexwright/terra/board/plan.hpp"
#include "hexwright/terra/bots/record.hpp"
#include "hexwright/terra/design/improve.hpp"

namespace hexwright::terra {

struct FairSearch {
  static constexpr int usual_games = 2000;
  static constexpr std::uint64_t usual_evaluations = 1'200'000;

  bots::Lineup lineup;
  int games = usual_games;  ///< The size of a play-test. The race plays about four; 0 plays none.
  std::uint64_t evaluations = usual_evaluations;  ///< For all the proposals together.
  std::uint64_t seed = 1;  ///< A play-test from this seed shares no deal with the search.
};

/// For those who name no goal: about a second of trusting the estimate. That knows nothing of who
/// meets whom, and little of Fire & Ice, so such tables' maps are raced as well.
FairSearch quick_search(const Board& board, const bots::Lineup& lineup);

/// A map that a search chose, and what it is worth.
struct FairMap {
  Map map;
  std::uint64_t evaluations = 0;
  int games = 0;  ///< Those that the search played to choose it.
  /// On fresh deals, since the winner of a race looks better than it is. Nothing if no games were
  /// asked for, or no time was left for them.
  std::optional<bots::Record> playtest;
};

/// Whether the measure's limit gives way to fair play: those on colours and factions do, unless the
/// user set them.
bool yields_to_play(const Standard& standard, Measure measure);

/// The limits that do not give way.
Standard binding_in_play(Standard standard);

/// One map that the goal's model likes, on new water.
Map propose_fair_map(const Plan& plan, const Standard& standard, const SpreadGoal& goal,
                     search::Random& random, search::Budget& budget);

/// Throws InputError if games are asked for and bots cannot play such a map.
FairMap search_fair(const Plan& plan, const Standard& standard, const FairSearch& options,
                    const search::Observer& observer);

struct FairerMap {
  Improved improved;
  std::optional<bots::Record> playtest;  ///< As a FairMap's.
};

/// The swaps that lower the spread most, and leave the map no further from the paper's requirements
/// or its style's shape. With games to play, a play-test first corrects the estimate.
FairerMap improve_for_play(const Map& map, const Standard& standard, ImproveOptions swaps,
                           const FairSearch& options, const search::Observer& observer);

}  // namespace hexwright::terra
