// How far the bots agree with people, beside tmai's. It needs the samples, which hold people's
// results. Nothing may be fitted to these figures, or chosen by them.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/rules/rulebook.hpp"
#include "report.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"
#include "tmai.hpp"

namespace hexwright::bench {
namespace {

namespace rules = terra::rules;

/// A figure for each faction.
using Column = std::vector<double>;

template <class Figure>
Column column_of(const Figure& figure,
                 std::span<const rules::FactionId> factions = rules::base_factions) {
  Column column;
  for (const rules::FactionId id : factions) column.push_back(figure(id));
  return column;
}

std::string id_of(rules::FactionId id) { return std::string(rules::faction_ids[id]); }

Column centred(Column column) {
  const double mean = search::estimate_of(column).mean;
  for (double& value : column) value -= mean;
  return column;
}

double pearson(const Column& a, const Column& b) {
  const auto dot = [](const Column& x, const Column& y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
  };
  const Column x = centred(a);
  const Column y = centred(b);
  return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

/// Equal values share the mean of their ranks.
Column ranks(const Column& column) {
  Column ranked;
  for (const double value : column) {
    const auto below = std::ranges::count_if(column, [&](double each) { return each < value; });
    ranked.push_back(static_cast<double>(2 * below + std::ranges::count(column, value)) / 2);
  }
  return ranked;
}

double spearman_with_2017(const Column& results) {
  const Column table = column_of([](auto id) { return rules::start_vp_of_2017()[id]; },
                                 std::span(rules::all_factions).first(results.size()));
  return pearson(ranks(results), ranks(table));
}

/// The results of one kind of player on the two maps for which people's are known.
struct Results {
  Column original;
  Column fire_and_ice;

  template <class OnMap>
  explicit Results(const OnMap& on_map)
      : original(on_map("original")), fire_and_ice(on_map("fire-and-ice")) {}

  /// With two maps, taking out each faction's mean and each map's leaves only their difference.
  [[nodiscard]] Column shifts() const {
    Column difference(original.size());
    std::ranges::transform(fire_and_ice, original, difference.begin(), std::minus<>());
    return difference;
  }
};

const terra::bots::Margins& stored(const std::string& map, const terra::bots::Lineup& lineup) {
  return *terra::bots::stored_margins(terra::read_map({map}), {lineup});
}

Column margins_in(const terra::bots::Margins& margins,
                  std::span<const rules::FactionId> factions = rules::base_factions) {
  return column_of([&](auto id) { return terra::bots::in_vp(margins.factions[id]).mean; },
                   factions);
}

/// How each faction's strength at tables of 2, 3, 4 and 5 differs from its mean over them.
template <class Strengths>
Column effects_of_players(const Strengths& strengths_at) {
  std::vector<Column> tables;
  for (int players = rules::min_players; players <= rules::max_players; ++players) {
    tables.push_back(centred(strengths_at(players)));
  }
  Column effects;
  for (std::size_t faction = 0; faction < tables[0].size(); ++faction) {
    Column own;
    for (const Column& table : tables) own.push_back(table[faction]);
    for (const double effect : centred(own)) effects.push_back(effect);
  }
  return effects;
}

double r_of_players_effect() {
  const auto people = test::Json::parse(test::read_sample("terra/human-stats.json"))["factions"];
  const auto peoples = [&](int players) {
    // A faction is part of its own table's mean, and never meets the other of its colour.
    const double margin_per_strength = (players - 1.0) / players * 14 / 13;
    return column_of([&](auto id) {
      return people[id_of(id)]["margin"][std::to_string(players)].template get<double>() /
             margin_per_strength;
    });
  };
  const auto ours = [](int players) {
    const auto strengths =
        terra::bots::fit_strengths(stored("original", {.players = players}), players);
    return column_of([&](auto id) { return strengths.vp[id]; });
  };
  return pearson(effects_of_players(ours), effects_of_players(peoples));
}

Column tmai_margins(const std::string& map) {
  constexpr int games = 2000;
  const test::Json result = play_tmai(map, games);
  return column_of([&](auto id) { return result["factions"][id_of(id)]["margin"]; });
}

Column peoples_wins(const std::string& map) {
  const auto all = test::Json::parse(test::read_sample("terra/human-results.json"));
  return column_of([&](auto id) { return all["columns"][map]["win_percent"][id_of(id)]; });
}

}  // namespace

void terra_people_benchmarks() {
  if (!test::has_samples()) return;
  const Results ours([](const std::string& map) { return margins_in(stored(map, {})); });
  const Results expanded([](const std::string& map) {
    const bool is_later = map != "original";
    return margins_in(stored(map, {.fire_and_ice = {is_later, is_later}}));
  });
  const Results people(peoples_wins);
  const auto report_figure = [](const std::string& job, double figure) {
    report({.job = "terra: " + job, .unit = "", .ours = figure});
  };
  report_figure("Spearman of margins with the 2017 starting VP", spearman_with_2017(ours.original));
  report_figure(
      "the same, for 20 factions",
      spearman_with_2017(margins_in(stored("original", {.fire_and_ice = {.factions = true}}),
                                    rules::all_factions)));
  report_figure("r of shifts with people's, on two maps", pearson(ours.shifts(), people.shifts()));
  report_figure("the same, with the expansion on the later map",
                pearson(expanded.shifts(), people.shifts()));
  report_figure("r of the effect of the number of players with people's", r_of_players_effect());
  if (!has_tmai()) return;
  const Results tmai(tmai_margins);
  report_figure("tmai's Spearman with the 2017 starting VP", spearman_with_2017(tmai.original));
  report_figure("tmai's r of shifts with people's", pearson(tmai.shifts(), people.shifts()));
}

}  // namespace hexwright::bench
