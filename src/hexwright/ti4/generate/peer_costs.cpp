#include "hexwright/ti4/generate/peer_costs.hpp"

#include <algorithm>
#include <cstdlib>

namespace hexwright::ti4 {

using search::Cost;

PeerCosts::PeerCosts(const Galaxy& board, const Geometry& geometry, const std::vector<Tile>& tiles,
                     const PeerGoals& goals, int scale)
    : peers_(board, geometry, tiles),
      goals_(goals),
      players_(geometry.players()),
      scale_(scale),
      scale_for_each_player_(scale / players_) {}

void PeerCosts::load(const Tiling& tiling, const Marks& marks) {
  now_ = {peers_.accumulate_milty(tiling), peers_.cartographer().accumulate(tiling, marks),
          peers_.accumulate_keeganw(tiling), peers_.lab().accumulate(tiling, marks)};
  now_.cost =
      cost_of(now_.milty) + cost_of(now_.cartographer) + cost_of(now_.keeganw) + cost_of(now_.lab);
}

// The measure that refuses most moves comes first.
Cost PeerCosts::cost_after(const Exchange& exchange, const Tiling& tiling, const Marks& marks,
                           Cost limit) {
  next_.cartographer = now_.cartographer;
  peers_.cartographer().follow(exchange, marks, next_.cartographer);
  next_.cost = cost_of(next_.cartographer);
  if (next_.cost > limit) return next_.cost;

  next_.milty = now_.milty;
  peers_.follow(exchange, next_.milty);
  next_.cost += cost_of(next_.milty);
  if (next_.cost > limit) return next_.cost;

  next_.lab = now_.lab;
  peers_.lab().follow(exchange, tiling, marks, next_.lab);
  next_.cost += cost_of(next_.lab);
  if (next_.cost > limit) return next_.cost;

  next_.keeganw = now_.keeganw;
  peers_.follow(exchange, next_.keeganw);
  next_.cost += cost_of(next_.keeganw);
  return next_.cost;
}

Cost PeerCosts::unevenness(const BySeat& seats, int gap_cost, int spread_cost) const {
  Cost least = seats[0];
  Cost most = seats[0];
  Cost sum = 0;
  for (int seat = 0; seat < players_; ++seat) {
    least = std::min(least, seats[seat]);
    most = std::max(most, seats[seat]);
    sum += seats[seat];
  }
  Cost spread = 0;
  for (int seat = 0; seat < players_; ++seat) spread += std::abs(seats[seat] * players_ - sum);
  return gap_cost * (most - least) * scale_ + spread_cost * spread * scale_for_each_player_;
}

Cost PeerCosts::cost_of(const Peers::MiltyAccumulator& sums) const {
  if (!peers_.has_slices()) return 0;
  constexpr auto doubled = [](double limit) { return static_cast<Cost>(2 * limit); };
  Cost miss = 0;
  for (int seat = 0; seat < players_; ++seat) {
    const Cost total = sums.resources[seat] + sums.influence[seat];
    miss += std::max<Cost>({doubled(milty_limits.min_resources) - sums.resources[seat],
                            doubled(milty_limits.min_influence) - sums.influence[seat],
                            doubled(milty_limits.min_total) - total,
                            total - doubled(milty_limits.max_total), 0});
  }
  return goals_.milty_miss * miss * scale_ / 2;
}

Cost PeerCosts::cost_of(const Cartographer::Accumulator& sums) const {
  return unevenness(sums.seats, goals_.cartographer_gap, goals_.cartographer_spread) /
         Cartographer::unit;
}

Cost PeerCosts::cost_of(const Peers::KeeganwAccumulator& sums) const {
  constexpr Cost unit = Peers::keeganw_unit;
  return peers_.scaled_imbalance(sums) / unit * goals_.keeganw * scale_for_each_player_ /
         (4 * unit);
}

Cost PeerCosts::cost_of(const Lab::Accumulator& sums) const {
  return unevenness(sums.seats, goals_.lab_gap, goals_.lab_spread) / Lab::unit;
}

}  // namespace hexwright::ti4
