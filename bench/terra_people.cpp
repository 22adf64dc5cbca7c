// How far the bots agree with people, beside tmai's. It needs the samples, which hold people's
// results. Nothing may be fitted to these figures, or chosen by them.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "hexwright/terra/bots/baselines.hpp"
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
Column column_of(const Figure& figure) {
  Column column;
  for (const rules::FactionId id : rules::all_factions) column.push_back(figure(id));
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

/// The results of one kind of player on the two maps for which people's are known.
struct Results {
  Column original;
  Column fire_and_ice;

  template <class OnMap>
  explicit Results(const OnMap& on_map)
      : original(on_map("original")), fire_and_ice(on_map("fire-and-ice")) {}

  [[nodiscard]] double spearman_with_2017() const {
    const Column table =
        column_of([](auto id) { return rules::rulebook().factions[id].start_vp_2017; });
    return pearson(ranks(original), ranks(table));
  }

  /// With two maps, taking out each faction's mean and each map's leaves only their difference.
  [[nodiscard]] Column shifts() const {
    Column difference(original.size());
    std::ranges::transform(fire_and_ice, original, difference.begin(), std::minus<>());
    return difference;
  }
};

Column stored_margins(const std::string& map) {
  const auto baseline = std::ranges::find_if(terra::bots::baselines(), [&](const auto& each) {
    return each.name == map && each.players == 4;
  });
  return column_of(
      [&](auto id) { return terra::bots::in_vp(baseline->margins.factions[id]).mean; });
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
  if (!has_tmai()) return;
  const Results ours(stored_margins);
  const Results tmai(tmai_margins);
  const Results people(peoples_wins);
  report({.job = "terra: Spearman of margins with the 2017 starting VP",
          .unit = "",
          .ours = ours.spearman_with_2017(),
          .baseline = "tmai",
          .theirs = tmai.spearman_with_2017(),
          .target = "-0.5 or lower"});
  report({.job = "terra: r of shifts with people's, on two maps",
          .unit = "",
          .ours = pearson(ours.shifts(), people.shifts()),
          .baseline = "tmai",
          .theirs = pearson(tmai.shifts(), people.shifts()),
          .target = "0.55"});
}

}  // namespace hexwright::bench
