// A faction's strength is what a starting VP would offset. In each game, a player's VP less the
// table's mean is taken to be its strength less the table's mean strength, and noise. A margin is
// smaller than a strength, because the faction is part of its own table's mean.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hexwright/search/statistics.hpp"
#include "hexwright/terra/rules/pieces.hpp"

namespace hexwright::terra {

using FactionVp = rules::PerFaction<double>;
using Factions = EnumSet<rules::FactionId>;

}  // namespace hexwright::terra

namespace hexwright::terra::bots {

/// Margins and wins are counted in parts of this, which every number of players divides.
inline constexpr int totals_unit = 60;

/// Moments in `totals_unit`s, as VP.
search::Estimate in_vp(const search::Moments& moments);

/// All that least squares needs of some games, in whole numbers that add up.
struct Margins {
  rules::PerFaction<search::Moments> factions;  ///< As if all had started level.
  /// The games in which two factions met, for each pair of them.
  std::array<std::int64_t, rules::faction_count*(rules::faction_count - 1) / 2> meetings{};

  struct Score {
    rules::FactionId faction;
    int vp_gained = 0;
  };
  void add_game(const std::vector<Score>& table);

  /// The factions differ.
  [[nodiscard]] std::int64_t meetings_of(rules::FactionId a, rules::FactionId b) const;
  [[nodiscard]] std::int64_t games(int players) const;

  /// Whether the meetings are those that so many games could have had.
  [[nodiscard]] bool fit_tables_of(int players) const;

  /// Appends every number, in a fixed order.
  void list_numbers(std::vector<std::int64_t*>& all);

  friend bool operator==(const Margins&, const Margins&) = default;
};

using Covariance = rules::PerFaction<FactionVp>;

/// Only the differences between them mean anything.
struct Strengths {
  Factions played;
  FactionVp vp;
  /// Nothing after one game, or while no chain of games joins all who played.
  std::optional<Covariance> covariance;
};

/// Where the games leave a choice, as for a faction that has not played, the fit is the one
/// nearest to `otherwise`.
Strengths fit_strengths(const Margins& margins, int players, const FactionVp& otherwise = {});

}  // namespace hexwright::terra::bots
