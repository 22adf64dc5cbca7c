#include "hexwright/terra/show/sentences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hexwright/terra/show/fairness.hpp"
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
  constexpr std::size_t most = 10;
  std::vector<std::string> names = map.names_of(hexes);
  if (names.size() > most + 1) {
    names.resize(most);
    names.push_back(fmt::format("{} more", hexes.size() - most));
  }
  return text::list_of(names);
}

}  // namespace

std::string size_of(const Board& board) {
  return fmt::format("{}x{}{}", board.width, board.rows, board.skewed ? " skewed" : "");
}

std::string verdict_on(const Review& review) {
  const int limits = review.limit_count();
  return review.missed.empty()
             ? fmt::format("Meets all {} limits", limits)
             : fmt::format("Misses {} of {} limits", review.missed.size(), limits);
}

std::string shortfall_of(const Review& review) {
  if (review.missed.empty()) return "";
  std::vector<std::string> parts;
  parts.reserve(review.missed.size());
  for (const Measure measure : review.missed) {
    parts.push_back(fmt::format("{} is {} ({})", info(measure).name,
                                show_value(measure, review.panel.values[measure]),
                                review.standard.limits[measure].describe()));
  }
  return fmt::format("the map misses {}: {}",
                     text::count_of(static_cast<std::int64_t>(review.missed.size()), "limit"),
                     text::list_of(parts));
}

std::vector<WeakSpot> weak_spots_of(const Review& review) {
  std::vector<WeakSpot> spots;
  if (review.missed.empty()) return spots;
  const auto behind = hexes_behind(review.map, review.standard.reading);
  for (const Measure measure : review.missed) {
    const Limit& limit = review.standard.limits[measure];
    const double value = review.panel.values[measure];
    const PerColour<double>& figures = review.panel.by_colour[measure];
    const Extremes ends = extreme_colours(figures, review.map.counts());
    const std::string_view too_few = section_of(measure) == Section::faction
                                         ? "{title}: only {value}, where the limit is {limit}"
                                         : "{meaning}: only {value}";
    std::string sentence = fmt::format(
        fmt::runtime(value > limit.most ? complaint_about(measure) : too_few),
        fmt::arg("title", info(measure).title), fmt::arg("limit", limit.describe()),
        fmt::arg("meaning", info(measure).meaning), fmt::arg("value", show_value(measure, value)),
        fmt::arg("hexes", some_names(review.map, behind[measure])),
        fmt::arg("high", terrain_names[ends.highest]), fmt::arg("low", terrain_names[ends.lowest]),
        fmt::arg("most", show_value(measure, figures[ends.highest])),
        fmt::arg("least", show_value(measure, figures[ends.lowest])));
    spots.push_back({measure, std::move(sentence) + ".", behind[measure],
                     review.map.names_of(behind[measure])});
  }
  const auto cost = [&](const WeakSpot& spot) {
    const Limit& limit = review.standard.limits[spot.measure];
    return limit.weight * limit.excess(review.panel.values[spot.measure]);
  };
  std::stable_sort(spots.begin(), spots.end(),
                   [&](const WeakSpot& a, const WeakSpot& b) { return cost(a) > cost(b); });
  return spots;
}

std::string describe_swap(const Map& map, const Swap& swap) {
  return fmt::format("Swap {} ({}) with {} ({})", map.name_of(swap.a),
                     terrain_names[map.terrain[swap.a]], map.name_of(swap.b),
                     terrain_names[map.terrain[swap.b]]);
}

std::string describe_effects(const Swap& swap) {
  if (swap.play) return describe_play_effect(*swap.play);
  std::vector<std::string> sentences;
  const auto tell = [&](std::string_view verb, bool helps, bool met) {
    std::vector<std::string> changes;
    for (const Effect& effect : swap.effects) {
      if (effect.helps != helps || effect.met != met) continue;
      changes.push_back(fmt::format("{} ({} to {})", text::to_lower(info(effect.measure).title),
                                    show_value(effect.measure, effect.before),
                                    show_value(effect.measure, effect.after)));
    }
    if (!changes.empty()) sentences.push_back(fmt::format("{} {}.", verb, text::list_of(changes)));
  };
  tell("Fixes", true, true);
  tell("Eases", true, false);
  if (sentences.empty()) {
    sentences.emplace_back("Brings a colour other than the worst nearer a limit.");
  }
  tell("Worsens", false, false);
  return text::join(sentences, " ");
}

}  // namespace hexwright::terra
