#include "hexwright/ti4/draft/pool_problem.hpp"

#include <algorithm>
#include <cmath>

#include "hexwright/ti4/board/rules.hpp"

namespace hexwright::ti4 {
namespace {

// Judgements, checked against the pool rows of bench/ti4.cpp. The costs of unevenness are for a
// slice that is one point from the mean, and grow with the square.
constexpr Figures<int> uneven_costs{{40, 40, 60, 12, 12, 4, 4, 0}};
constexpr int uneven_value_cost = 40;

// Slices that are to differ in kind are held even only in what they are worth. Each has a lean to
// aim at, from a range like that of tournament pools.
constexpr Figures<int> uneven_worth_costs{{0, 0, 30, 4, 0, 0, 0, 0}};
constexpr int uneven_worth_value_cost = 70;
constexpr int missed_lean_cost = 8;
constexpr int widest_lean = 5;
constexpr int no_wormholes_cost = 80;  ///< For each of the two types.
constexpr int no_legendary_cost = 300;
/// Half the pools aim at a second, as tournament pools have. It is worth a little evenness.
constexpr int one_legendary_cost = 40;

// Each is above what a swap gains in evenness; a clash, which breaks an official rule, the most.
constexpr int risk_cost = 600;
constexpr int missed_limit_cost = 400;
constexpr int misplaced_cost = 250;
constexpr int lone_wormhole_cost = 300;

/// As on a whole map, poor tiles are the easiest to even out. For each point that the mean slice
/// strays from the first deal's, beyond half a point.
constexpr int drift_cost = 60;

constexpr EnumSet<Feature> way_blockers{Feature::supernova, Feature::nebula};

int cost_of_miss(const Miss& miss) {
  return static_cast<int>(missed_limit_cost * (0.5 + std::abs(miss.value - miss.limit)));
}

/// The squared distances of some numbers from their mean, times their count.
class Scatter {
 public:
  void add(int value) {
    sum_ += value;
    squares_ += value * value;
  }
  [[nodiscard]] search::Cost times(int count) const {
    return search::Cost{count} * squares_ - search::Cost{sum_} * sum_;
  }

 private:
  int sum_ = 0;
  int squares_ = 0;
};

}  // namespace

using search::Cost;

PoolProblem::PoolProblem(const PoolOptions& options, search::Random& random)
    : options_(options),
      places_(options.table.shape().places),
      geometry_(options.table.board->frame),
      contacts_(options.table),
      legendary_places_(options.table),
      slices_(options.given.empty() ? options.slices : static_cast<int>(options.given.size())),
      slice_size_(static_cast<int>(places_.size())),
      common_start_(slices_ * slice_size_),
      spares_start_(common_start_ + static_cast<int>(options.table.common.size())),
      first_movable_(options.given.empty() ? 0 : common_start_) {
  for (const Ways& ways : geometry_.ways_to_centre) {
    for (const PositionSet step : ways) on_ways_ |= step;
  }
  for (const Slice& slice : options.given) tiles_.insert(tiles_.end(), slice.begin(), slice.end());
  tiles_.insert(tiles_.end(), options.box.begin(), options.box.end());
  for (const Tile tile : tiles_) {
    lab_worth_.set(tile, Lab::doubled_worth(*tile));
    required_.set(tile, std::count(options.required.begin(), options.required.end(), tile) > 0);
  }
  deal(random);
  for (int i = 0; i < spares_start_; ++i) {
    (i < common_start_ ? dealt_total_ : dealt_common_total_) += tiles_[i]->halves[Figure::total];
  }
  if (!options.limits.alike && options.given.empty()) {
    aim_leans(random);
    const bool has_one = std::any_of(tiles_.begin(), tiles_.end(), [](Tile tile) {
      return tile->is_dealt() && tile->has(Feature::legendary);
    });
    const bool fits_slice = std::popcount(legendary_places_.beside_homes) < slice_size_;
    if (has_one && options.limits.max_legendaries > 0 &&
        (fits_slice || spares_start_ > common_start_)) {
      legendary_before_ = fits_slice ? common_start_ : spares_start_;
      wants_two_legendaries_ = random.below(2) == 0;
    }
  }
  for (int group = 0; group <= slices_; ++group) groups_[group] = score_group(group);
  cost_ = cost_of(groups_);
}

void PoolProblem::deal(search::Random& random) {
  std::vector<Tile> box = options_.box;
  random.shuffle(box);
  std::stable_partition(box.begin(), box.end(), [&](Tile tile) { return required_[tile]; });
  std::copy(box.begin(), box.end(), tiles_.begin() + first_movable_);

  const DraftBoard& table = options_.table;
  int common_reds = table.common_counts().red;
  for (int i = first_movable_; i < spares_start_; ++i) {
    Back back = i % slice_size_ < table.shape().counts.blue ? Back::blue : Back::red;
    if (i >= common_start_ && table.takes_minor_faction(table.common[i - common_start_])) {
      back = Back::green;
    } else if (i >= common_start_) {
      back = common_reds-- > 0 ? Back::red : Back::blue;
    }
    const auto top = std::find_if(tiles_.begin() + i, tiles_.end(),
                                  [&](Tile tile) { return tile->back == back; });
    std::rotate(tiles_.begin() + i, top, top + 1);
  }
}

void PoolProblem::aim_leans(search::Random& random) {
  const auto doubled = [](double points) { return static_cast<int>(2 * points); };
  const ValueLimits& limits = options_.limits.values;
  const int total = std::clamp(dealt_total_ / slices_, doubled(limits.min_total) + 1,
                               std::max(doubled(limits.max_total), doubled(limits.min_total) + 1));
  const int least = std::max(2 * doubled(limits.min_resources) - total, -doubled(widest_lean));
  const int most = std::min(total - 2 * doubled(limits.min_influence), doubled(widest_lean));
  for (int slice = 0; slice < slices_; ++slice) {
    leans_.push_back(least + (most - least) * slice / std::max(slices_ - 1, 1));
  }
  random.shuffle(leans_);
}

bool PoolProblem::has_its_legendary(const State& tiles) const {
  return legendary_before_ == 0 ||
         std::any_of(tiles.begin(), tiles.begin() + legendary_before_,
                     [](Tile tile) { return tile->has(Feature::legendary); });
}

Pool PoolProblem::pool_in(const State& tiles) const {
  Pool pool{.common = {tiles.begin() + common_start_, tiles.begin() + spares_start_}};
  for (int start = 0; start < common_start_; start += slice_size_) {
    pool.slices.emplace_back(tiles.begin() + start, tiles.begin() + start + slice_size_);
  }
  return pool;
}

bool PoolProblem::is_allowed(const Move& move) const {
  const Tile first = tiles_[move.first];
  const Tile second = tiles_[move.second];
  if (first == second || (move.second >= spares_start_ && required_[first])) return false;
  if (first->back == second->back) return true;
  return group_of(move.first) == group_of(move.second) && first->is_dealt() && second->is_dealt();
}

PoolProblem::Move PoolProblem::propose(search::Random& random) const {
  const int first = first_movable_ + random.below(spares_start_ - first_movable_);
  // One move in five turns a slice about, which is how its anomalies find a safe place.
  const bool stays_within = first < common_start_ && random.below(5) == 0;
  const int least = stays_within ? first - first % slice_size_ : first_movable_;
  const int choices = stays_within ? slice_size_ : static_cast<int>(tiles_.size()) - least;
  constexpr int most_tries = 32;
  for (int tries = 0; tries < most_tries; ++tries) {
    const Move move{first, least + random.below(choices)};
    if (is_allowed(move)) return move;
  }
  return {first, first};
}

Cost PoolProblem::change(const Move& move, Cost /*allowance*/) {
  const int one = group_of(move.first);
  const int other = group_of(move.second);
  const bool changes_two = other != one && other <= slices_;
  std::swap(tiles_[move.first], tiles_[move.second]);
  next_groups_[0] = score_group(one);
  if (changes_two) next_groups_[1] = score_group(other);
  std::swap(tiles_[move.first], tiles_[move.second]);

  const auto exchange_groups = [&] {
    std::swap(groups_[one], next_groups_[0]);
    if (changes_two) std::swap(groups_[other], next_groups_[1]);
  };
  exchange_groups();
  next_cost_ = cost_of(groups_);
  exchange_groups();
  return next_cost_ - cost_;
}

void PoolProblem::apply(const Move& move) {
  const int one = group_of(move.first);
  const int other = group_of(move.second);
  std::swap(tiles_[move.first], tiles_[move.second]);
  groups_[one] = next_groups_[0];
  if (other != one && other <= slices_) groups_[other] = next_groups_[1];
  cost_ = next_cost_;
}

bool PoolProblem::is_consistent() const {
  Groups afresh;
  for (int group = 0; group <= slices_; ++group) afresh[group] = score_group(group);
  return cost_of(afresh) == cost_;
}

PoolProblem::Group PoolProblem::score_group(int group) const {
  return group < slices_ ? score_slice(group) : score_common();
}

PoolProblem::Group PoolProblem::score_slice(int slice) const {
  Group group;
  PlaceBits forbidden_within = 0;
  for (int i = 0; i < slice_size_; ++i) {
    const Tile tile = tiles_[slice * slice_size_ + i];
    const Place place = places_[i];
    group.held.add(*tile);
    group.value += slice_value_quarters(lab_worth_[tile], tile->features, place);
    if (!tile->features.any()) continue;
    group.footprint |= Contacts::footprint(*tile, i);
    group.forbids |= contacts_.forbidden_beyond(*tile, i);
    forbidden_within |= contacts_.forbidden_within(*tile, i);
    const bool on_way = place == Place::front || place == Place::inner;
    if (on_way && tile->features.meets(way_blockers)) group.cost += misplaced_cost;
    if (!tile->has(Feature::legendary)) continue;
    group.legendaries |= 1U << i;
    group.crowds |= legendary_places_.crowded_by_slice[i];
  }
  group.cost += misplaced_cost * std::popcount(group.legendaries & legendary_places_.beside_homes);
  if (!leans_.empty()) {
    const int miss =
        group.held.halves[Figure::resources] - group.held.halves[Figure::influence] - leans_[slice];
    group.cost += missed_lean_cost * miss * miss / 4;
  }
  group.cost += risk_cost * std::popcount(group.footprint & forbidden_within);
  visit_slice_misses(group.held, options_.limits,
                     [&](const Miss& miss) { group.cost += cost_of_miss(miss); });
  return group;
}

PoolProblem::Group PoolProblem::score_common() const {
  constexpr int parts = 12;  // Of a slot; no board has one that five seats share.
  static const System nothing;
  const std::vector<int>& slots = options_.table.common;
  Group group;
  if (slots.empty()) return group;
  Marks marks;
  std::array<Figures<int>, max_players> seats{};
  for (int i = 0; i < static_cast<int>(slots.size()); ++i) {
    const System& system = *tiles_[common_start_ + i];
    group.held.add(system);
    group.forbids |= contacts_.forbidden_by_common(system, i);
    if (system.has(Feature::legendary)) group.crowds |= legendary_places_.crowded_by_common[i];
    marks.exchange(slots[i], nothing, system);
    const std::vector<int>& owners = geometry_.owners[slots[i]];
    const int share = parts / static_cast<int>(owners.size());
    for (const int seat : owners) {
      for (const Figure figure : main_figures) seats[seat][figure] += share * system.halves[figure];
    }
  }
  const int misplaced =
      (marks.with_any(way_blockers) & on_ways_).size() +
      count_house_faults(geometry_, marks,
                         {HouseRule::distant_legendaries, HouseRule::shared_legendaries});
  const int players = geometry_.players();
  const int drift = std::abs(group.held.halves[Figure::total] - dealt_common_total_);
  Cost cost = risk_cost * count_clashes(geometry_, marks) + misplaced_cost * misplaced +
              drift_cost * std::max(drift - players, 0) / (2 * players);
  for (const Figure figure : main_figures) {
    Scatter scatter;
    for (int seat = 0; seat < players; ++seat) scatter.add(seats[seat][figure]);
    cost += uneven_costs[figure] * scatter.times(players) / (4 * parts * parts * players);
  }
  group.cost = static_cast<int>(cost);
  return group;
}

Cost PoolProblem::cost_of(const Groups& groups) const {
  const Group& common = groups[slices_];
  std::array<int, figure_count> squares{};
  Holdings all;
  Scatter values;
  Cost cost = common.cost;
  int risks = 0;
  for (int slice = 0; slice < slices_; ++slice) {
    const Group& group = groups[slice];
    for (int i = 0; i < figure_count; ++i) {
      all.halves.values[i] += group.held.halves.values[i];
      squares[i] += group.held.halves.values[i] * group.held.halves.values[i];
    }
    all.alphas += group.held.alphas;
    all.betas += group.held.betas;
    values.add(group.value);
    cost += group.cost;
    for (int other = slice + 1; other <= slices_; ++other) {
      risks += (group.footprint & groups[other].forbids) != 0 ? 1 : 0;
      cost += (group.legendaries & groups[other].crowds) != 0 ? misplaced_cost : 0;
    }
  }

  // In sixteenths of a squared point, times the slices.
  const Figures<int>& costs = leans_.empty() ? uneven_costs : uneven_worth_costs;
  Cost uneven =
      (leans_.empty() ? uneven_value_cost : uneven_worth_value_cost) * values.times(slices_);
  for (int i = 0; i < figure_count; ++i) {
    const Cost sum = all.halves.values[i];
    uneven += 4 * costs.values[i] * (Cost{slices_} * squares[i] - sum * sum);
  }
  const int drift = std::max(std::abs(all.halves[Figure::total] - dealt_total_) - slices_, 0);
  cost += Cost{risk_cost} * risks + (uneven + 8 * drift_cost * drift) / (16 * slices_);

  const int in_slices = all.halves[Figure::legendaries];
  all.halves[Figure::legendaries] += common.held.halves[Figure::legendaries];
  const int where_wanted =
      legendary_before_ > common_start_ ? all.halves[Figure::legendaries] : in_slices;
  if (legendary_before_ > 0 && where_wanted == 0) cost += no_legendary_cost;
  if (wants_two_legendaries_ && where_wanted < 2 * 2) cost += one_legendary_cost;  // In halves.
  all.alphas += common.held.alphas;
  all.betas += common.held.betas;
  visit_pool_misses(all, options_.limits, [&](const Miss& miss) { cost += cost_of_miss(miss); });
  if (!leans_.empty()) {
    cost += no_wormholes_cost * ((all.alphas == 0 ? 1 : 0) + (all.betas == 0 ? 1 : 0));
  }
  return cost + wormhole_cost(groups, &Holdings::alphas) + wormhole_cost(groups, &Holdings::betas);
}

Cost PoolProblem::wormhole_cost(const Groups& groups, int Holdings::* type) const {
  WormholeCount count(groups[slices_].held.*type);
  for (int slice = 0; slice < slices_; ++slice) count.add_slice(groups[slice].held.*type);
  return count.can_be_alone(std::min(geometry_.players(), slices_)) ? lone_wormhole_cost : 0;
}

}  // namespace hexwright::ti4
