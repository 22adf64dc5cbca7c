#include "hexwright/ti4/generate/balancer.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>

#include "hexwright/ti4/value/seats.hpp"

namespace hexwright::ti4 {

namespace {

/// Two empty systems, say: swapping them would waste an evaluation.
bool count_alike(const System& a, const System& b) {
  return a.halves.values == b.halves.values && a.features.bits() == b.features.bits();
}

}  // namespace

using search::Cost;

Balancer::Balancer(const Deal& deal, const Geometry& geometry, const Goals& goals)
    : deal_(deal), geometry_(geometry), goals_(goals), required_(all_systems().size()) {
  for (const int slot : geometry.slots) {
    Share& share = shares_[slot];
    for (const int seat : geometry.owners[slot]) share.seats[share.count++] = seat;
    share.disputed = geometry.disputed.has(slot);
    parts_in_slot_ = std::lcm(parts_in_slot_, std::max(share.count, 1));
  }
  for (Share& share : shares_) share.parts = parts_in_slot_ / std::max(share.count, 1);
  scale_ = 2 * parts_in_slot_ * geometry.players();

  for (const int home : geometry.homes) {
    const Tile tile = deal.galaxy[home].tile;
    if (tile != nullptr && tile->has(Feature::anomaly)) {
      beside_anomalous_homes_ |= geometry.adjacent[home];
    }
  }
  for (const Tile tile : deal.required) required_[tile->index] = true;

  State dealt{};
  for (int position = 0; position < position_count; ++position) {
    dealt[position] = deal.galaxy[position].tile;
  }
  load(dealt);
}

void Balancer::load(const State& state) {
  tiles_ = state;
  spares_ = deal_.spares;
  for (const int slot : deal_.free_slots) spares_.push_back(deal_.galaxy[slot].tile);
  std::vector<bool> laid(all_systems().size());
  sums_ = {};
  for (const int slot : geometry_.slots) {
    laid[tiles_[slot]->index] = true;
    totals_[slot] = tiles_[slot]->halves[Figure::total];
    exchange(sums_, slot, {}, tiles_[slot]->halves);
  }
  std::erase_if(spares_, [&](Tile tile) { return laid[tile->index]; });
  sums_.cost = cost_of(sums_);
  layout_.marks = Marks(with_tiles(deal_.galaxy, tiles_));
  layout_.cost = cost_of(layout_.marks);
  reach_cost_ = reach_cost(layout_.marks, any_change);
}

bool Balancer::is_allowed(const Move& move) const {
  const Tile leaving = tiles_[move.slot];
  if (!accepts(move.slot, arriving(move)) || count_alike(*leaving, *arriving(move))) return false;
  if (move.takes_spare) return arriving(move)->back == leaving->back && !required_[leaving->index];
  return accepts(move.other, leaving);
}

Balancer::Move Balancer::propose(search::Random& random) const {
  const int slots = static_cast<int>(deal_.free_slots.size());
  const int slot = random.pick(deal_.free_slots);
  constexpr int most_tries = 32;
  for (int tries = 0; tries < most_tries; ++tries) {
    const int choice = random.below(slots + static_cast<int>(spares_.size()));
    const Move move =
        choice < slots ? Move{slot, deal_.free_slots[choice]} : Move{slot, choice - slots, true};
    if (is_allowed(move)) return move;
  }
  return {slot, slot};
}

// Three stages, from the cheapest. No stage costs less than nothing, so once those scored pass the
// limit the move is lost.
Cost Balancer::change(const Move& move, Cost allowance) {
  const System& out = *tiles_[move.slot];
  const System& in = *arriving(move);
  const Cost before = cost();

  next_sums_ = sums_;
  exchange(next_sums_, move.slot, out.halves, in.halves);
  if (!move.takes_spare) exchange(next_sums_, move.other, in.halves, out.halves);
  Cost after = next_sums_.cost = cost_of(next_sums_);
  if (after - before > allowance) return after - before;

  next_layout_ = layout_;
  if (out.features.bits() != in.features.bits()) {
    next_layout_.marks.exchange(move.slot, out, in);
    if (!move.takes_spare) next_layout_.marks.exchange(move.other, in, out);
    next_layout_.cost = cost_of(next_layout_.marks);
  }
  after += next_layout_.cost;
  if (after - before > allowance) return after - before;

  exchange_totals(move, in.halves[Figure::total], out.halves[Figure::total]);
  next_reach_cost_ = reach_cost(next_layout_.marks, allowance - (after - before));
  exchange_totals(move, out.halves[Figure::total], in.halves[Figure::total]);
  return after + next_reach_cost_ - before;
}

void Balancer::apply(const Move& move) {
  exchange_totals(move, arriving(move)->halves[Figure::total], totals_[move.slot]);
  std::swap(tiles_[move.slot], move.takes_spare ? spares_[move.other] : tiles_[move.other]);
  sums_ = next_sums_;
  layout_ = next_layout_;
  reach_cost_ = next_reach_cost_;
}

bool Balancer::is_consistent() const {
  Balancer afresh = *this;
  afresh.load(tiles_);
  return afresh.cost() == cost() && afresh.spares_.size() == spares_.size();
}

void Balancer::exchange_totals(const Move& move, int at_slot, int at_other) {
  totals_[move.slot] = at_slot;
  if (!move.takes_spare) totals_[move.other] = at_other;
}

void Balancer::exchange(Sums& sums, int slot, const Figures<int>& leaving,
                        const Figures<int>& arriving) const {
  const Share& share = shares_[slot];
  std::array<int, figure_count> gain{};
  for (int i = 0; i < figure_count; ++i) {
    gain[i] = (arriving.values[i] - leaving.values[i]) * share.parts;
  }
  for (int owner = 0; owner < share.count; ++owner) {
    auto& seat = sums.seats[share.seats[owner]].values;
    for (int i = 0; i < figure_count; ++i) seat[i] += gain[i];
    for (int i = 0; i < figure_count; ++i) sums.all_seats.values[i] += gain[i];
  }
  const int total_gain = arriving[Figure::total] - leaving[Figure::total];
  sums.total += total_gain;
  if (share.disputed) sums.disputed += total_gain;
}

// The inner loops run over the figures, which the compiler does four at a time.
Cost Balancer::cost_of(const Sums& sums) const {
  const int players = geometry_.players();
  std::array<int, figure_count> least = sums.seats[0].values;
  std::array<int, figure_count> most = least;
  std::array<int, figure_count> spread{};
  for (int seat = 0; seat < players; ++seat) {
#pragma GCC unroll 1
    for (int i = 0; i < figure_count; ++i) {
      const int value = sums.seats[seat].values[i];
      least[i] = std::min(least[i], value);
      most[i] = std::max(most[i], value);
      spread[i] += std::abs(value * players - sums.all_seats.values[i]);
    }
  }
  Cost cost = conflict_cost(sums);
  for (int i = 0; i < figure_count; ++i) {
    cost += Cost{goals_.gap.values[i]} * (most[i] - least[i]) * players +
            Cost{goals_.spread.values[i]} * spread[i];
  }
  if (const auto& range = goals_.richness) {
    const int miss = std::max({range->least - sums.total, sums.total - range->most, 0});
    cost += Cost{goals_.richness_miss} * miss * (scale_ / 2);
  }
  return cost;
}

Cost Balancer::conflict_cost(const Sums& sums) const {
  if (!goals_.conflict) return 0;
  // Both sides of `disputed / count = conflict * total / slots`, multiplied out.
  const Cost unit = Cost{1000} * geometry_.slots.size();
  const Cost held = sums.disputed * unit;
  const Cost even = Cost{sums.total} * geometry_.disputed.size();
  const Cost miss =
      std::max(goals_.conflict->least * even - held, held - goals_.conflict->most * even);
  if (miss <= 0) return 0;
  // Even the smallest miss costs a whole point.
  return goals_.conflict_miss * (scale_ + miss * (scale_ / 2) / unit);
}

Cost Balancer::cost_of(const Marks& marks) const {
  const int by_homes = (marks[Feature::anomaly] & beside_anomalous_homes_).size();
  return (Cost{goals_.clash} * count_clashes(geometry_, marks) +
          Cost{goals_.house_fault} * count_house_faults(geometry_, marks, goals_.house_rules) +
          Cost{goals_.anomaly_by_home} * by_homes) *
         scale_;
}

Cost Balancer::reach_cost(const Marks& marks, Cost limit) const {
  if (goals_.reach_gap == 0) return 0;
  int least = std::numeric_limits<int>::max();
  int most = 0;
  Cost cost = 0;
  for (const int home : geometry_.homes) {
    const int reach = reach_in_tenths(home, geometry_, marks, totals_);
    least = std::min(least, reach);
    most = std::max(most, reach);
    cost = Cost{goals_.reach_gap} * (most - least) * scale_ / 10;
    if (cost > limit) break;
  }
  return cost;
}

Galaxy with_tiles(Galaxy galaxy, const Balancer::State& tiles) {
  for (int position = 0; position < position_count; ++position) {
    galaxy[position].tile = tiles[position];
  }
  return galaxy;
}

}  // namespace hexwright::ti4
