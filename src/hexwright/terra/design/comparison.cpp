#include "hexwright/terra/design/comparison.hpp"

#include <algorithm>

namespace hexwright::terra {
namespace {

double range_of(const std::vector<Panel>& panels, Measure measure) {
  const auto [lowest, highest] = std::minmax_element(
      panels.begin(), panels.end(),
      [&](const Panel& a, const Panel& b) { return a.values[measure] < b.values[measure]; });
  return highest->values[measure] - lowest->values[measure];
}

FactionVp shifts_in(const bots::Findings& findings) {
  FactionVp shifts;
  for (const rules::FactionId id : rules::all_factions) {
    shifts[id] = findings.shifts.factions[id].vp.mean;
  }
  return shifts;
}

}  // namespace

std::optional<double> Compared::error_of(rules::FactionId faction) const {
  if (playtest) return playtest->shifts.factions[faction].vp.standard_error;
  return is_fitted_size(review.map.board) ? std::optional(fitted_model().error) : std::nullopt;
}

std::optional<FactionVp> Compared::shifts() const {
  if (playtest) return shifts_in(*playtest);
  if (review.stage == Stage::river || !can_estimate(review.map)) return std::nullopt;
  return estimate_shifts(review.map);
}

std::vector<Measure> differing_measures(const std::vector<Compared>& maps) {
  const std::vector<Panel> published = published_panels(maps.front().review.standard.reading);
  std::vector<Panel> panels;
  panels.reserve(maps.size());
  for (const Compared& each : maps) panels.push_back(each.review.panel);

  std::vector<Measure> differing;
  PerMeasure<double> size;
  for (const Measure measure : measures) {
    const auto lacks = [&](const Compared& each) { return !each.review.has(measure); };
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
