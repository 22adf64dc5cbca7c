#include "hexwright/terra/design/estimate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "embedded/terra_shifts_weights.hpp"
#include "hexwright/search/weights_file.hpp"
#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/bots/record.hpp"
#include "hexwright/terra/rules/rulebook.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

/// From 1 for the same map to 0 for one that agrees only by chance.
double likeness(const Map& map, const Map& other) {
  if (map.board != other.board) return 0;
  constexpr double by_chance = 0.3;  // Of two maps with similar rivers.
  const int same = std::inner_product(map.terrain.begin(), map.terrain.end(), other.terrain.begin(),
                                      0, std::plus<>(), std::equal_to<>());
  const double share = std::max(0.0, 1.0 * same / map.board.hexes() - by_chance) / (1 - by_chance);
  return share * share * share;  // A start is about three hexes, and stays only if they all do.
}

/// A map whose play-test is stored.
struct Anchor {
  Map map;
  FactionVp missed;  ///< Its shifts, less the model's.
};

std::vector<Anchor> find_anchors() {
  std::vector<Anchor> anchors;
  const auto add = [&](const Map& map, const bots::Margins& margins) {
    FactionVp missed = bots::handicaps_on(map, {}, margins).shifts();
    const FactionVp modelled = fitted_model().shifts(traits_of(map));
    for (const rules::FactionId id : rules::all_factions) missed[id] -= modelled[id];
    anchors.push_back({map, missed});
  };
  for (const bots::Baseline& each : bots::baselines()) {
    if (each.is_plain()) add(each.map, each.margins);
  }
  for (const bots::Record& each : bots::shipped_records()) {
    add(each.land.map(), each.totals.margins);
  }
  return anchors;
}

/// What the number of players and the final scoring do on the original map.
FactionVp shifts_at_table(const bots::Lineup& lineup) {
  FactionVp shifts = bots::handicaps_on_original({.lineup = {.players = lineup.players}}).shifts();
  if (!lineup.fire_and_ice.scoring) return shifts;
  const FactionVp by_tiles =
      bots::handicaps_on_original({.lineup = {.fire_and_ice = {true, true}}}).shifts();
  for (const rules::FactionId id : rules::all_factions) shifts[id] += by_tiles[id];
  return shifts;
}

/// How far a shift is typically off, on a map that keeps so much of a stored play-test.
double typical_error(const bots::Lineup& lineup, double kept) {
  // In VP. docs/figures/terra.md has the play-tests that the last one comes from.
  constexpr double of_stored_games = 0.4;
  constexpr double of_stored_games_at_another_table = 2;
  constexpr double of_fixed_rivals = 3.5;
  constexpr double of_fire_and_ice = 3;  // A guess: about a published map's shifts.
  const double of_expansion =
      lineup.has_new_factions() || lineup.fire_and_ice.scoring ? of_fire_and_ice : 0;
  const double of_model = fitted_model().error;
  const double of_anchor = lineup.players == bots::Lineup::usual_players
                               ? of_stored_games
                               : of_stored_games_at_another_table;
  const double fixed_share = lineup.has_random_factions()
                                 ? 0
                                 : std::min(1.0, 1.0 * lineup.players / lineup.possible().count());
  return std::sqrt((1 - kept * kept) * of_model * of_model + kept * kept * of_anchor * of_anchor +
                   fixed_share * of_fixed_rivals * of_fixed_rivals + of_expansion * of_expansion);
}

}  // namespace

FactionVp ShiftModel::shifts(const PerColour<Traits>& traits) const {
  FactionVp result = base;
  for (const rules::FactionId id : rules::base_factions) {
    const Traits& own = traits[rules::rulebook().factions[id].home];
    result[id] = std::inner_product(own.begin(), own.end(), weights[id].begin(), base[id]);
  }
  return result;
}

ShiftModel read_shift_model(const text::Source& file) {
  const std::vector<text::Token> words = text::split(search::weights_in(file, trait_names), " \n");
  std::size_t at = 0;
  const auto next_word = [&] { return at < words.size() ? words[at++].text : ""; };
  const auto damaged = [&] { return text::InputError("these weights are damaged", file.at()); };
  const auto next_number = [&] {
    const auto number = text::parse_decimal(next_word());
    if (!number) throw damaged();
    return *number;
  };
  const auto number_after = [&](std::string_view name) {
    if (next_word() != name) throw damaged();
    return next_number();
  };
  ShiftModel model{.error = number_after("error")};
  for (const rules::FactionId id : rules::base_factions) {
    model.base[id] = number_after(rules::faction_ids[id]);
    for (double& weight : model.weights[id].values) weight = next_number();
  }
  return model;
}

std::string write_shift_model(const ShiftModel& model, std::string_view command) {
  std::string out =
      search::weights_header(trait_names, command) + fmt::format("error {:.2f}\n", model.error);
  for (const rules::FactionId id : rules::base_factions) {
    out += fmt::format("{} {:.3f} {:.4f}\n", rules::faction_ids[id], model.base[id],
                       fmt::join(model.weights[id].values, " "));
  }
  return out;
}

const ShiftModel& fitted_model() {
  static const ShiftModel model = read_shift_model({embedded::terra_shifts_weights});
  return model;
}

bool can_estimate(const Map& map) {
  constexpr int first_dwellings = 3;  // The Nomads'.
  const TileCounts counts = map.counts();
  return map.board.hexes() - counts[Terrain::water] <= rules::max_sites &&
         std::all_of(colours.begin(), colours.end(),
                     [&](Terrain colour) { return counts[colour] >= first_dwellings; });
}

EstimatedShifts estimate_shifts(const Map& map, const bots::Lineup& lineup) {
  static const std::vector<Anchor> anchors = find_anchors();
  const Anchor& nearest =
      *std::max_element(anchors.begin(), anchors.end(), [&](const Anchor& a, const Anchor& b) {
        return likeness(map, a.map) < likeness(map, b.map);
      });
  const double kept = likeness(map, nearest.map);
  FactionVp shifts = SpreadGoal(lineup).model.shifts(traits_of(map));
  for (const rules::FactionId id : rules::all_factions) shifts[id] += kept * nearest.missed[id];
  return {shifts, typical_error(lineup, kept)};
}

double likely_spread(double spread, double error, Factions counted) {
  return std::sqrt(spread * spread + error * error * (counted.count() - 1) / counted.count());
}

SpreadGoal::SpreadGoal(const bots::Lineup& lineup) : counted(lineup.counted()) {
  const FactionVp shifts = shifts_at_table(lineup);
  for (const rules::FactionId id : rules::all_factions) model.base[id] += shifts[id];
}

void SpreadGoal::correct(const Map& map, const EstimatedShifts& shifts) {
  const FactionVp own = model.shifts(traits_of(map));
  for (const rules::FactionId id : rules::all_factions) model.base[id] += shifts.vp[id] - own[id];
  model.error = shifts.error;
}

}  // namespace hexwright::terra
