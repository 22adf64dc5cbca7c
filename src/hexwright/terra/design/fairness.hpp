// How fair a map is at one table, with all that the judgement rests on.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "hexwright/terra/bots/handicaps.hpp"
#include "hexwright/terra/formats/start_vp.hpp"

namespace hexwright::terra {

/// A map's handicaps beside those that the original map needs at the same table.
enum class Rank : std::uint8_t { fairer, similar, less_fair, unknown, original };
inline constexpr EnumArray<Rank, std::string_view, 5> rank_names{
    {"fairer", "similar", "less_fair", "unknown", "original"}};

struct Fairness {
  bots::Lineup lineup;
  bots::Skill skill = bots::Skill::fast;
  bots::NetworkId network = bots::NetworkId::main;
  std::int64_t games = 0;  ///< 0 for an estimate.
  bots::Handicaps handicaps;
  search::Estimate original_spread;  ///< At the same table.
  bool is_original = false;
  bool is_under_way = false;  ///< The games went on from the middle of one, and so judge no map.
  double typical_error = 0;   ///< For an estimate, how far a shift is off.

  [[nodiscard]] bool is_estimate() const { return games == 0; }
  [[nodiscard]] Rank rank() const;
};

/// Whether `a` is lower than `b` by more than chance, and by enough to matter at a table.
bool is_clearly_lower(const search::Estimate& a, const search::Estimate& b);

/// The margins are of at least one game.
Fairness fairness_in_play(const Map& map, const bots::Conditions& conditions,
                          const bots::Margins& margins, const bots::Controls& controls = {});

/// Starting VP that are known for `players`, moved to each number that the map has room for by what
/// the estimate says of the difference. `can_estimate(map)`.
std::map<int, GivenVp> start_vp_by_players(const Map& map, const GivenVp& known, int players);

/// `can_estimate(map)`. The spread is the likely one, which allows for the estimate's error.
Fairness estimated_fairness(const Map& map, const bots::Lineup& lineup = {});

}  // namespace hexwright::terra
