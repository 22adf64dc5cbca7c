// Whether a map is good to play on: whether players meet, found towns, and start in many places.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/terra/rules/land.hpp"
#include "hexwright/terra/rules/pieces.hpp"

namespace hexwright::terra::bots {

/// What the players of some games did, in whole numbers that add up.
struct Activity {
  explicit Activity(const rules::Land& land) : first_dwellings(land.size()) {}

  rules::PerFaction<std::int64_t> games;
  rules::PerFaction<std::int64_t> power_taken;  ///< From neighbours.
  std::int64_t towns = 0;
  std::vector<std::int64_t> first_dwellings;  ///< By site.

  /// Appends every number, in a fixed order.
  void list_numbers(std::vector<std::int64_t*>& all);
  [[nodiscard]] std::int64_t seats() const;

  friend bool operator==(const Activity&, const Activity&) = default;
};

struct Liveliness {
  double power_taken = 0;  ///< Like the towns, it is a player's mean.
  double towns = 0;
  double start_variety = 0;  ///< The sum of `start_variety_by_colour`.
  /// By the two factions of each colour. It is low for one that a map exiles, and 0 for one that
  /// did not play.
  PerColour<double> power_by_colour;

  /// Of those that played; water if none did.
  [[nodiscard]] Terrain loneliest_colour() const;

  /// Adds `share` of each figure of `other`.
  void add(const Liveliness& other, double share);
};

/// The hexes of each colour that are in real use for first dwellings: so many, if they were used
/// equally, would see two dwellings land on one hex as often. This is the inverse Simpson index.
PerColour<double> start_variety_by_colour(const rules::Land& land,
                                          const std::vector<std::int64_t>& first_dwellings);

Liveliness liveliness_of(const rules::Land& land, const Activity& activity);

}  // namespace hexwright::terra::bots
