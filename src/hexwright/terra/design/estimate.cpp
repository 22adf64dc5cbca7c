#include "hexwright/terra/design/estimate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "embedded/terra_shifts_weights.hpp"
#include "hexwright/search/weights_file.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/measure/limits.hpp"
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

}  // namespace

double share_in_margin(rules::FactionId faction, rules::FactionId rival) {
  constexpr double rivals_share = 3.0 / 4;
  if (faction == rival) return rivals_share;
  const auto& factions = rules::rulebook().factions;
  return factions[faction].home == factions[rival].home
             ? 0
             : -rivals_share / (rules::faction_count - 2);
}

FactionVp ShiftModel::shifts(const PerColour<Traits>& traits) const {
  static const auto shares = [] {
    rules::PerFaction<FactionVp> table;
    for (const rules::FactionId id : rules::all_factions) {
      for (const rules::FactionId rival : rules::all_factions) {
        table[id][rival] = share_in_margin(id, rival);
      }
    }
    return table;
  }();
  FactionVp strengths;
  for (const rules::FactionId id : rules::all_factions) {
    const Traits& own = traits[rules::rulebook().factions[id].home];
    strengths[id] = std::inner_product(own.begin(), own.end(), weights[id].begin(), 0.0);
  }
  FactionVp result;
  for (const rules::FactionId id : rules::all_factions) {
    result[id] =
        std::inner_product(strengths.begin(), strengths.end(), shares[id].begin(), base[id]);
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
  for (const rules::FactionId id : rules::all_factions) {
    model.base[id] = number_after(rules::faction_ids[id]);
    for (double& weight : model.weights[id].values) weight = next_number();
  }
  return model;
}

std::string write_shift_model(const ShiftModel& model, std::string_view command) {
  std::string out =
      search::weights_header(trait_names, command) + fmt::format("error {:.2f}\n", model.error);
  for (const rules::FactionId id : rules::all_factions) {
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
  return std::all_of(colours.begin(), colours.end(),
                     [&](Terrain colour) { return counts[colour] >= first_dwellings; });
}

bool is_fitted_size(const Board& board) {
  return board.width == printed_board.width && board.rows == printed_board.rows;
}

FactionVp estimate_shifts(const Map& map) {
  static const Map original = read_map({"original"});
  static const FactionVp missed = fitted_model().shifts(traits_of(original));
  FactionVp shifts = fitted_model().shifts(traits_of(map));
  const double kept = likeness(map, original);
  for (const rules::FactionId id : rules::all_factions) shifts[id] -= kept * missed[id];
  return shifts;
}

double handicap_of(rules::FactionId faction, double shift) {
  return rules::rulebook().factions[faction].start_vp_2017 - shift;
}

double spread_of(const FactionVp& shifts, const std::vector<rules::FactionId>& factions) {
  using Ids = std::span<const rules::FactionId>;
  const Ids counted = factions.empty() ? Ids(rules::all_factions) : Ids(factions);
  double sum = 0;
  double squares = 0;
  for (const rules::FactionId id : counted) {
    const double handicap = handicap_of(id, shifts[id]);
    sum += handicap;
    squares += handicap * handicap;
  }
  const auto count = static_cast<double>(counted.size());
  return std::sqrt(std::max(0.0, squares - sum * sum / count) / count);
}

void SpreadGoal::correct(const Map& map, const FactionVp& shifts) {
  const FactionVp estimate = model.shifts(traits_of(map));
  for (const rules::FactionId id : rules::all_factions) model.base[id] += shifts[id] - estimate[id];
}

}  // namespace hexwright::terra
