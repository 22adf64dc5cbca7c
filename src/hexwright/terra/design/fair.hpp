// The steps that make a map fairer in play, so that it needs smaller handicaps. race.hpp puts them
// together.
#pragma once

#include <cstdint>
#include <optional>

#include "hexwright/terra/board/plan.hpp"
#include "hexwright/terra/bots/record.hpp"
#include "hexwright/terra/design/improve.hpp"

namespace hexwright::terra {

struct FairSearch {
  static constexpr int usual_games = 2000;
  static constexpr std::uint64_t usual_evaluations = 5'400'000;

  bots::Lineup lineup;
  int games = usual_games;  ///< The size of a play-test. The race plays about four; 0 plays none.
  std::uint64_t evaluations = usual_evaluations;  ///< For all the proposals together.
  std::uint64_t seed = 1;  ///< A play-test from this seed shares no deal with the search.

  /// Those of the play-test that ends it. The winner of a race looks better than it is, to those
  /// who judged the race and on its deals.
  [[nodiscard]] bots::Conditions check() const {
    return {.lineup = lineup, .seed = seed, .network = bots::NetworkId::held_out};
  }
};

/// For those who name no goal: about a second of trusting the estimate. That knows nothing of who
/// meets whom, so a group's maps are raced as well.
FairSearch quick_search(const Board& board, const bots::Lineup& lineup);

/// Whether the measure's limit gives way to fair play: those on colours and factions do, unless the
/// user set them.
bool yields_to_play(const Standard& standard, Measure measure);

/// The limits that do not give way.
Standard binding_in_play(Standard standard);

/// One map that the goal's estimate likes, on new water.
Map propose_fair_map(const Plan& plan, const Standard& standard, const FairGoal& goal,
                     search::Random& random, search::Budget& budget);

/// The best map that it finds near `map`.
Map refine_fair_map(const Map& map, const Plan& plan, const Standard& standard,
                    const FairGoal& goal, search::Random& random, search::Budget& budget);

struct FairerMap {
  Improved improved;
  std::optional<bots::Record> playtest;  ///< Nothing if no games were asked for, or had time.
};

/// The swaps that lower the spread most, and leave the map no further from the paper's requirements
/// or its style's shape. With games to play, those first correct the estimate.
FairerMap improve_for_play(const Map& map, const Standard& standard, ImproveOptions swaps,
                           const FairSearch& options, const search::Observer& observer);

}  // namespace hexwright::terra
