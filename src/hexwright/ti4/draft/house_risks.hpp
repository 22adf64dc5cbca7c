// Whether a pool can end against a house rule, by which slices are left over and who sits where.
#pragma once

#include <array>
#include <vector>

#include "hexwright/ti4/board/rules.hpp"
#include "hexwright/ti4/draft/contacts.hpp"
#include "hexwright/ti4/draft/pool.hpp"

namespace hexwright::ti4 {

/// The wormholes of one type in a pool.
class WormholeCount {
 public:
  explicit WormholeCount(int laid_first) : laid_first_(laid_first) {}

  void add_slice(int wormholes) {
    without_ += wormholes == 0 ? 1 : 0;
    has_single_ = has_single_ || wormholes == 1;
  }

  /// Whether so many players can take slices that leave exactly one on the board.
  [[nodiscard]] bool can_be_alone(int players) const {
    if (laid_first_ == 0) return has_single_ && without_ >= players - 1;
    return laid_first_ == 1 && without_ >= players;
  }

 private:
  int laid_first_;
  int without_ = 0;
  bool has_single_ = false;
};

/// Where legendary planets may lie, as a bit for each tile of a slice.
struct LegendaryPlaces {
  explicit LegendaryPlaces(const DraftBoard& table);

  PlaceBits beside_homes = 0;
  /// For one in another slice, and for one on a common slot: the places from which a second would
  /// give some seat more than one.
  std::array<PlaceBits, slice_size> crowded_by_slice{};
  std::vector<PlaceBits> crowded_by_common;
};

struct HouseRisk {
  HouseRule rule = HouseRule::paired_wormholes;
  std::vector<Tile> tiles;

  friend bool operator==(const HouseRisk&, const HouseRisk&) = default;
};

/// None for a pool that ends within the house rules, whatever is picked.
std::vector<HouseRisk> find_house_risks(const Pool& pool, const DraftBoard& table);

}  // namespace hexwright::ti4
