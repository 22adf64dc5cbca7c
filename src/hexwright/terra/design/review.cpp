#include "hexwright/terra/design/review.hpp"

#include <algorithm>
#include <utility>

#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"

namespace hexwright::terra {

Review::Review(Map reviewed, const Standard& judged_by, Stage at)
    : map(std::move(reviewed)),
      standard(judged_by),
      stage(at),
      panel(measure_panel(map, standard.reading)) {
  if (stage == Stage::river) standard.limits = without_colours(standard.limits);
  for (const Measure measure : measures) {
    if (misses(measure)) missed.push_back(measure);
  }
}

int Review::limit_count() const {
  return static_cast<int>(std::count_if(standard.limits.begin(), standard.limits.end(),
                                        [](const Limit& limit) { return limit.applies(); }));
}

std::vector<Panel> published_panels(Reading reading) {
  std::vector<Panel> panels;
  for (const PublishedMap& map : published_maps()) {
    panels.push_back(measure_panel(read_map({map.text}), reading));
  }
  return panels;
}

std::vector<ColourColumn> colour_table(const Review& review) {
  ColourColumn hexes{"hexes", "Hexes"};
  const TileCounts counts = review.map.counts();
  for (const Terrain colour : colours) hexes.figures[colour] = counts[colour];
  const auto& of = review.panel.by_colour;
  return {hexes,
          {"rim", "On the rim", of[Measure::rim_gap]},
          {"coast", "On the coast", of[Measure::coast_gap]},
          {"neighbours", "Land neighbours", of[Measure::neighbours_gap]},
          {"one_spade", "One-spade neighbours", of[Measure::one_spade_gap]},
          {"shipping", "Pairs one ship apart", of[Measure::shipping_gap]},
          {"mean_reach", "Mean reach", of[Measure::reach_gap], 1},
          {"best_reach", "Best reach", of[Measure::best_reach]},
          {"easy_cluster", "Easy cluster", of[Measure::easy_cluster]},
          {"far_land", "Far land", of[Measure::far_land]},
          {"centre_offset", "Off centre", of[Measure::centre_offset], 2}};
}

}  // namespace hexwright::terra
