// A deal as a problem for search/: swap two tiles, or a tile and a spare, and score the change.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "hexwright/search/problem.hpp"
#include "hexwright/ti4/generate/deal.hpp"
#include "hexwright/ti4/generate/peer_costs.hpp"

namespace hexwright::ti4 {

/// An allowance that no move exceeds, and that sums of costs cannot overflow.
inline constexpr search::Cost any_change = search::Cost{1} << 60;

struct Interval {
  int least = 0;
  int most = 0;
};

/// What each fault costs. Those on figures are for each whole point.
struct Goals {
  int clash = 1'000'000;
  int house_fault = 20'000;
  HouseRules house_rules = all_house_rules;
  std::vector<SeatWish> wishes;  ///< Each that is not met is a house fault.
  int anomaly_by_home = 0;       ///< For an anomaly beside a home that is one too, and wants none.

  Figures<int> gap;     ///< The best seat minus the worst.
  Figures<int> spread;  ///< Each seat's distance from the mean, which rewards steps that leave the
                        ///< gap alone.
  int reach_gap = 0;
  std::optional<PeerGoals> peers;

  std::optional<Interval> conflict;  ///< In thousandths.
  int conflict_miss = 0;  ///< For each point that the disputed slots hold too much or too little.
  std::optional<Interval> richness;  ///< The doubled total of all slots.
  int richness_miss = 0;
  std::optional<Interval> resource_share;  ///< Of that total, in hundredths.
  int resource_miss = 0;                   ///< For each point too many or too few.
  int trait_play = 0;  ///< How many more planets may have one trait than another.
  int trait_miss = 0;  ///< For each planet beyond that.
};

class Balancer {
 public:
  using State = Tiling;

  struct Move {
    int slot = 0;
    int other = 0;  ///< A slot, or an index into the spares.
    bool takes_spare = false;
  };

  /// Keeps references to the deal and its geometry.
  Balancer(const Deal& deal, const Geometry& geometry, const Goals& goals);

  [[nodiscard]] const State& state() const { return tiles_; }
  [[nodiscard]] const std::vector<Tile>& spares() const { return spares_; }
  [[nodiscard]] search::Cost cost() const {
    return sums_.cost + layout_.cost + second_opinions_cost_;
  }

  /// Costs are the goals' figures times this, which keeps them whole.
  [[nodiscard]] int scale() const { return scale_; }

  /// Starts again from another arrangement of the deal's tiles.
  void load(const State& state);

  /// The deal must have a free slot.
  Move propose(search::Random& random) const;
  search::Cost change(const Move& move, search::Cost allowance);
  void apply(const Move& move);

  /// Whether following the moves has given the cost that scoring afresh does.
  [[nodiscard]] bool is_consistent() const;

 private:
  /// What adds up slot by slot, and so follows a move in a few steps.
  struct Sums {
    std::array<Figures<int>, max_players> seats{};
    Figures<int> all_seats;
    int total = 0;
    int disputed = 0;
    int resources = 0;
    std::array<int, trait_names.size()> traits{};
    search::Cost cost = 0;
  };

  /// What only changes when a tile with a feature moves.
  struct Layout {
    Marks marks;
    search::Cost cost = 0;
  };

  /// A slot's owners, and the parts of it that each has.
  struct Share {
    std::array<std::uint8_t, max_players> seats{};
    int count = 0;
    int parts = 0;
    bool disputed = false;
  };

  [[nodiscard]] Tile arriving(const Move& move) const {
    return move.takes_spare ? spares_[move.other] : tiles_[move.other];
  }
  [[nodiscard]] bool accepts(int slot, Tile tile) const {
    return deal_.accepts[slot].has(deal_.piles[tile]);
  }
  [[nodiscard]] bool is_allowed(const Move& move) const;

  void exchange(Sums& sums, int slot, const System& leaving, const System& arriving) const;
  void lay(const Move& move, Tile at_slot, Tile at_other);
  [[nodiscard]] search::Cost cost_of(const Sums& sums) const;
  [[nodiscard]] search::Cost whole_map_cost(const Sums& sums) const;
  [[nodiscard]] search::Cost conflict_cost(const Sums& sums) const;
  [[nodiscard]] search::Cost cost_of(const Marks& marks) const;
  /// Stops counting once past `limit`.
  [[nodiscard]] search::Cost reach_cost(const Marks& marks, search::Cost limit) const;

  const Deal& deal_;
  const Geometry& geometry_;
  Goals goals_;
  int parts_in_slot_ = 1;
  int scale_ = 1;
  ByPosition<Share> shares_{};
  PositionSet beside_anomalous_homes_;
  std::vector<Tile> movable_;  ///< The spares, then the tiles dealt to free slots.
  ByTile<bool> required_;
  ByTile<Tile> first_alike_;  ///< The same for all movable tiles that count alike.

  State tiles_{};
  std::vector<Tile> spares_;
  ByPosition<int> totals_{};  ///< Doubled.
  Sums sums_;
  Layout layout_;
  std::optional<PeerCosts> peers_;
  search::Cost second_opinions_cost_ = 0;  ///< The peers and reach.

  // What `change` found, for `apply`.
  Sums next_sums_;
  Layout next_layout_;
  search::Cost next_second_opinions_cost_ = 0;
};

/// The galaxy with the state's tiles on it.
Galaxy with_tiles(Galaxy galaxy, const Balancer::State& tiles);

}  // namespace hexwright::ti4
