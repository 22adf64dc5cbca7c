#include "hexwright/terra/design/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/error.hpp"

namespace hexwright::terra {
namespace {

double range_of(const std::vector<Panel>& panels, Measure measure) {
  const auto [lowest, highest] = std::minmax_element(
      panels.begin(), panels.end(),
      [&](const Panel& a, const Panel& b) { return a.values[measure] < b.values[measure]; });
  return highest->values[measure] - lowest->values[measure];
}

struct DealSums {
  std::vector<bots::Margins> maps;
  bots::Controls controls;

  std::vector<std::int64_t*> numbers() {
    std::vector<std::int64_t*> all;
    for (bots::Margins& margins : maps) margins.list_numbers(all);
    controls.list_numbers(all);
    return all;
  }
};

}  // namespace

SameDeals::SameDeals(const std::vector<Assessment>& maps, const bots::Conditions& conditions)
    : conditions_(conditions) {
  for (const Assessment& map : maps) {
    std::optional<rules::Land>& land = lands_.emplace_back();
    if (map.review.stage == Stage::river) continue;
    try {
      bots::check_lineup(land.emplace(map.review.map), conditions.lineup);
    } catch (const text::InputError& error) {
      land.reset();
      left_out_.push_back(fmt::format("{} is not play-tested: {}", map.name, error.cause()));
    }
  }
}

std::vector<std::int64_t> SameDeals::play(int deal) const {
  DealSums sums;
  for (const std::optional<rules::Land>& land : lands_) {
    bots::Margins& margins = sums.maps.emplace_back();
    if (land) bots::play_for_margins(*land, conditions_, deal, margins);
  }
  bots::play_controls(conditions_, deal, sums.controls);
  return bots::values_of(sums.numbers());
}

bool SameDeals::judge(std::vector<Assessment>& maps, const std::vector<std::int64_t>& sums,
                      int deals) const {
  const int players = conditions_.lineup.players;
  DealSums found{std::vector<bots::Margins>(lands_.size())};
  if (!bots::fill_numbers(found.numbers(), sums) || !found.controls.fit_tables_of(players)) {
    return false;
  }
  for (std::size_t i = 0; i < maps.size(); ++i) {
    if (!lands_[i]) continue;
    const bots::Margins& margins = found.maps[i];
    if (margins.games(players) != deals || !margins.fit_tables_of(players)) return false;
    maps[i].fairness = fairness_in_play(maps[i].review.map, conditions_, margins, found.controls);
  }
  return true;
}

std::vector<Measure> differing_measures(const std::vector<Assessment>& maps) {
  const std::vector<Panel> published = published_panels(maps.front().review.standard.reading);
  std::vector<Panel> panels;
  panels.reserve(maps.size());
  for (const Assessment& each : maps) panels.push_back(each.review.panel);

  std::vector<Measure> differing;
  PerMeasure<double> size;
  for (const Measure measure : measures) {
    const auto lacks = [&](const Assessment& each) { return !each.review.has(measure); };
    const auto looks_alike = [&](const Panel& panel) {
      return show_value(measure, panel.values[measure]) ==
             show_value(measure, panels[0].values[measure]);
    };
    if (std::any_of(maps.begin(), maps.end(), lacks) ||
        std::all_of(panels.begin(), panels.end(), looks_alike)) {
      continue;
    }
    differing.push_back(measure);
    // One more, so that a difference of 1 in a small count does not lead.
    size[measure] = range_of(panels, measure) / (range_of(published, measure) + 1);
  }
  std::stable_sort(differing.begin(), differing.end(),
                   [&](Measure a, Measure b) { return size[a] > size[b]; });
  return differing;
}

}  // namespace hexwright::terra
