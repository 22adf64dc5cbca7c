// A pool as a problem for search/: swap two tiles, and score again only the slices that change.
#pragma once

#include <array>
#include <vector>

#include "hexwright/search/problem.hpp"
#include "hexwright/ti4/draft/house_risks.hpp"
#include "hexwright/ti4/draft/pool.hpp"

namespace hexwright::ti4 {

class PoolProblem {
 public:
  /// Slice after slice, then the common tiles, then the spares.
  using State = std::vector<Tile>;
  struct Move {
    int first = 0;
    int second = 0;
  };

  /// Deals a first pool. Keeps a reference to the options, whose box must hold enough.
  PoolProblem(const PoolOptions& options, search::Random& random);

  [[nodiscard]] const State& state() const { return tiles_; }
  [[nodiscard]] search::Cost cost() const { return cost_; }
  [[nodiscard]] Pool pool_in(const State& tiles) const;

  /// Whether the pool has a legendary planet, or needs none.
  [[nodiscard]] bool has_its_legendary(const State& tiles) const;

  Move propose(search::Random& random) const;
  search::Cost change(const Move& move, search::Cost allowance);
  void apply(const Move& move);

  /// Whether following the moves has given the cost that scoring afresh does.
  [[nodiscard]] bool is_consistent() const;

 private:
  /// A slice, or all the common tiles.
  struct Group {
    Holdings held;
    int value = 0;  ///< The slice value, in quarters.
    PlaceBits footprint = 0;
    PlaceBits forbids = 0;  ///< In other groups.
    PlaceBits legendaries = 0;
    PlaceBits crowds = 0;  ///< In other groups: where a legendary planet would be one too many.
    int cost = 0;          ///< Of what it gets wrong by itself.
  };
  using Groups = std::array<Group, max_slices + 1>;

  void deal(search::Random& random);
  void aim_leans(search::Random& random);

  /// The common tiles are group `slices_`, and the spares the one after.
  [[nodiscard]] int group_of(int index) const {
    return index < common_start_ ? index / slice_size_ : slices_ + (index < spares_start_ ? 0 : 1);
  }
  [[nodiscard]] bool is_allowed(const Move& move) const;

  [[nodiscard]] Group score_group(int group) const;
  [[nodiscard]] Group score_slice(int slice) const;
  [[nodiscard]] Group score_common() const;
  [[nodiscard]] search::Cost cost_of(const Groups& groups) const;
  [[nodiscard]] search::Cost wormhole_cost(const Groups& groups, int Holdings::* type) const;

  const PoolOptions& options_;
  const std::vector<Place>& places_;
  Geometry geometry_;
  Contacts contacts_;
  LegendaryPlaces legendary_places_;
  PositionSet on_ways_;  ///< To the centre, from any home.
  ByTile<int> lab_worth_;
  ByTile<bool> required_;
  int slices_;
  int slice_size_;
  int common_start_;
  int spares_start_;
  int first_movable_;
  int legendary_before_ = 0;  ///< The index before which one should lie; 0 where none is wanted.
  bool wants_two_legendaries_ = false;
  std::vector<int> leans_;  ///< Each slice's aim for resources minus influence, doubled; or none.

  State tiles_;
  Groups groups_;
  int dealt_total_ = 0;  ///< Doubled, over the slices; the next is over the common tiles.
  int dealt_common_total_ = 0;
  search::Cost cost_ = 0;

  // What `change` found, for `apply`.
  std::array<Group, 2> next_groups_;
  search::Cost next_cost_ = 0;
};

}  // namespace hexwright::ti4
