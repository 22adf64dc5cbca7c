#include "hexwright/terra/design/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

/// Takes the map's {value}, the {hexes} behind it, and for a measure of colours the {high} and the
/// {low} colour with their figures, {most} and {least}.
std::string_view complaint_about(Measure measure) {
  switch (measure) {
    case Measure::f1:
      return "Hexes of one colour touch: {hexes}";
    case Measure::f2:
      return "The water does not run like a river at {hexes}";
    case Measure::f3:
      return "Water is cut off from the main river: {hexes}";
    case Measure::f4:
      return "No neighbour is one spade from {hexes}";
    case Measure::biggest_mass:
      return "The biggest land mass has {value}% of the land: {hexes}";
    case Measure::max_inland:
      return "Land lies {value} steps from any water: {hexes}";
    case Measure::twins:
      return "{value} times a hex has two or more neighbours of one colour: {hexes}";
    case Measure::triples:
      return "Three or more hexes of one colour crowd round {hexes}";
    case Measure::far_land:
      return "{value} hexes are more than two steps from any {high}: {hexes}";
    case Measure::centre_offset:
      return "The {high} hexes lean to one side: their middle is {value} from the board's";
    case Measure::easy_cluster:
      return "{value} hexes in one group cost {high} a spade each at most: {hexes}";
    case Measure::best_reach:
      return "Two spades open {value} hexes to one {high} hex: {hexes}";
    case Measure::rim_gap:
      return "The rim has {most} {high} hexes but {least} {low}";
    case Measure::coast_gap:
      return "The coast has {most} {high} hexes but {least} {low}";
    case Measure::neighbours_gap:
      return "The {high} hexes have {most} land neighbours, and the {low} hexes {least}";
    case Measure::one_spade_gap:
      return "The {high} hexes have {most} one-spade neighbours, and the {low} hexes {least}";
    case Measure::shipping_gap:
      return "{most} pairs of {high} hexes are one ship apart, but {least} of {low}";
    case Measure::reach_gap:
      return "Two spades open {most} hexes to the mean {high} hex, but {least} to {low}";
    case Measure::tiny_land:
    case Measure::thin_land:
    case Measure::dry_land:
    case Measure::rim_water:
    case Measure::idle_water:
    case Measure::tiny_water:
    case Measure::biggest_water:
      return "{meaning}: {value}, at {hexes}";
    default:
      return "{meaning}: {value}";
  }
}

std::string some_names(const Map& map, const std::vector<Hex>& hexes) {
  constexpr std::size_t most = 20;
  std::vector<std::string> names = map.names_of(hexes);
  if (names.size() > most + 1) {
    names.resize(most);
    names.push_back(fmt::format("{} more", hexes.size() - most));
  }
  return text::list_of(names);
}

}  // namespace

Review::Review(Map reviewed, const Standard& judged_by)
    : map(std::move(reviewed)), standard(judged_by), panel(measure_panel(map, standard.reading)) {
  for (const Measure measure : measures) {
    if (misses(measure)) missed.push_back(measure);
  }
}

std::string Review::verdict() const {
  const auto limits = std::count_if(standard.limits.begin(), standard.limits.end(),
                                    [](const Limit& limit) { return limit.applies(); });
  return missed.empty() ? fmt::format("Meets all {} limits", limits)
                        : fmt::format("Misses {} of {} limits", missed.size(), limits);
}

std::string Review::shortfall() const {
  if (missed.empty()) return "";
  std::vector<std::string> parts;
  parts.reserve(missed.size());
  for (const Measure measure : missed) {
    parts.push_back(fmt::format("{} is {} ({})", info(measure).name,
                                show_value(measure, panel.values[measure]),
                                standard.limits[measure].describe()));
  }
  return fmt::format("the map misses {}: {}",
                     text::count_of(static_cast<std::int64_t>(missed.size()), "limit"),
                     text::list_of(parts));
}

std::vector<WeakSpot> Review::weak_spots() const {
  std::vector<WeakSpot> spots;
  if (missed.empty()) return spots;
  const auto behind = hexes_behind(map, standard.reading);
  for (const Measure measure : missed) {
    const Limit& limit = standard.limits[measure];
    const double value = panel.values[measure];
    const PerColour<double>& figures = panel.by_colour[measure];
    const Extremes ends = extreme_colours(figures, map.counts());
    std::string sentence = fmt::format(
        fmt::runtime(value > limit.most ? complaint_about(measure) : "{meaning}: only {value}"),
        fmt::arg("meaning", info(measure).meaning), fmt::arg("value", show_value(measure, value)),
        fmt::arg("hexes", some_names(map, behind[measure])),
        fmt::arg("high", terrain_names[ends.highest]), fmt::arg("low", terrain_names[ends.lowest]),
        fmt::arg("most", show_value(measure, figures[ends.highest])),
        fmt::arg("least", show_value(measure, figures[ends.lowest])));
    spots.push_back({measure, std::move(sentence) + ".", behind[measure]});
  }
  return spots;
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
