#include "hexwright/ti4/generate/balancer.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>

#include "hexwright/core/lists.hpp"
#include "hexwright/ti4/value/seats.hpp"

namespace hexwright::ti4 {

namespace {

/// Two empty systems, say: swapping them would waste an evaluation.
bool count_alike(const System& a, const System& b) {
  return a.halves.values == b.halves.values && a.features.bits() == b.features.bits() &&
         a.traits == b.traits;
}

}  // namespace

using search::Cost;

Balancer::Balancer(const Deal& deal, const Geometry& geometry, const Goals& goals)
    : deal_(deal), geometry_(geometry), goals_(goals), movable_(deal.spares) {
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
  for (const SeatWish& wish : goals.wishes) {
    if (wish.wish.sort != Wish::Sort::beside) continue;
    beside_anomalous_homes_ =
        beside_anomalous_homes_ - geometry.adjacent[geometry.homes[wish.seat]];
  }
  for (const int slot : deal.free_slots) movable_.push_back(deal.galaxy[slot].tile);
  for (const Tile tile : movable_) {
    required_.set(tile, std::count(deal.required.begin(), deal.required.end(), tile) > 0);
    const auto is_alike = [&](Tile other) { return count_alike(*tile, *other); };
    first_alike_.set(tile, *std::find_if(movable_.begin(), movable_.end(), is_alike));
  }
  if (goals.peers) {
    peers_.emplace(deal.galaxy, geometry, deal.galaxy.tiles() + deal.spares, *goals.peers, scale_);
  }
  load(tiling_of(deal.galaxy));
}

void Balancer::load(const State& state) {
  static const System nothing;
  tiles_ = state;
  spares_ = movable_;
  sums_ = {};
  for (const int slot : geometry_.slots) {
    std::erase(spares_, tiles_[slot]);
    totals_[slot] = tiles_[slot]->halves[Figure::total];
    exchange(sums_, slot, nothing, *tiles_[slot]);
  }
  sums_.cost = cost_of(sums_);
  layout_.marks = Marks(with_tiles(deal_.galaxy, tiles_));
  layout_.cost = cost_of(layout_.marks);
  if (peers_) peers_->load(tiles_, layout_.marks);
  second_opinions_cost_ = (peers_ ? peers_->cost() : 0) + reach_cost(layout_.marks, any_change);
}

bool Balancer::is_allowed(const Move& move) const {
  const Tile leaving = tiles_[move.slot];
  const Tile coming = arriving(move);
  if (!accepts(move.slot, coming) || first_alike_[leaving] == first_alike_[coming]) return false;
  if (move.takes_spare) return coming->back == leaving->back && !required_[leaving];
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

// Four stages, from the cheapest. No stage costs less than nothing, so once those scored pass the
// limit the move is lost.
Cost Balancer::change(const Move& move, Cost allowance) {
  const System& out = *tiles_[move.slot];
  const System& in = *arriving(move);
  const Cost before = cost();

  next_sums_ = sums_;
  exchange(next_sums_, move.slot, out, in);
  if (!move.takes_spare) exchange(next_sums_, move.other, in, out);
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

  const Cost limit = allowance - (after - before);
  const Exchange exchanged{move.slot, move.takes_spare ? Exchange::box : move.other, &out, &in};
  lay(move, &in, &out);
  Cost opinions = peers_ ? peers_->cost_after(exchanged, tiles_, next_layout_.marks, limit) : 0;
  if (opinions <= limit) opinions += reach_cost(next_layout_.marks, limit - opinions);
  lay(move, &out, &in);
  next_second_opinions_cost_ = opinions;
  return after + opinions - before;
}

void Balancer::apply(const Move& move) {
  const Tile leaving = tiles_[move.slot];
  lay(move, arriving(move), leaving);
  if (move.takes_spare) spares_[move.other] = leaving;
  sums_ = next_sums_;
  layout_ = next_layout_;
  if (peers_) peers_->apply();
  second_opinions_cost_ = next_second_opinions_cost_;
}

bool Balancer::is_consistent() const {
  Balancer afresh = *this;
  afresh.load(tiles_);
  return afresh.cost() == cost() && afresh.spares_.size() == spares_.size();
}

void Balancer::lay(const Move& move, Tile at_slot, Tile at_other) {
  tiles_[move.slot] = at_slot;
  totals_[move.slot] = at_slot->halves[Figure::total];
  if (move.takes_spare) return;
  tiles_[move.other] = at_other;
  totals_[move.other] = at_other->halves[Figure::total];
}

void Balancer::exchange(Sums& sums, int slot, const System& leaving, const System& arriving) const {
  const Share& share = shares_[slot];
  std::array<int, figure_count> gain{};
  for (int i = 0; i < figure_count; ++i) {
    gain[i] = (arriving.halves.values[i] - leaving.halves.values[i]) * share.parts;
  }
  for (int owner = 0; owner < share.count; ++owner) {
    auto& seat = sums.seats[share.seats[owner]].values;
    for (int i = 0; i < figure_count; ++i) seat[i] += gain[i];
    for (int i = 0; i < figure_count; ++i) sums.all_seats.values[i] += gain[i];
  }
  const int total_gain = arriving.halves[Figure::total] - leaving.halves[Figure::total];
  sums.total += total_gain;
  if (share.disputed) sums.disputed += total_gain;
  sums.resources += arriving.halves[Figure::resources] - leaving.halves[Figure::resources];
  for (std::size_t i = 0; i < sums.traits.size(); ++i) {
    sums.traits[i] += arriving.traits[i] - leaving.traits[i];
  }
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
  Cost cost = conflict_cost(sums) + whole_map_cost(sums);
  for (int i = 0; i < figure_count; ++i) {
    cost += Cost{goals_.gap.values[i]} * (most[i] - least[i]) * players +
            Cost{goals_.spread.values[i]} * spread[i];
  }
  return cost;
}

Cost Balancer::whole_map_cost(const Sums& sums) const {
  const auto [rarest, commonest] = std::minmax({sums.traits[0], sums.traits[1], sums.traits[2]});
  Cost cost =
      Cost{goals_.trait_miss} * std::max(commonest - rarest - goals_.trait_play, 0) * scale_;
  if (const auto& range = goals_.resource_share) {
    const int held = 100 * sums.resources;
    const int miss =
        std::max({range->least * sums.total - held, held - range->most * sums.total, 0});
    cost += Cost{goals_.resource_miss} * miss * (scale_ / 2) / 100;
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
  int faults = count_house_faults(geometry_, marks, goals_.house_rules);
  for (const SeatWish& wish : goals_.wishes) faults += is_met(wish, geometry_, marks) ? 0 : 1;
  return (Cost{goals_.clash} * count_clashes(geometry_, marks) + Cost{goals_.house_fault} * faults +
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
