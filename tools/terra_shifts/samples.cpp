#include "terra_shifts/samples.hpp"

#include <fmt/format.h>

#include "hexwright/terra/design/fair.hpp"
#include "hexwright/terra/design/search.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra::fitting {
namespace {

/// The present model, jolted, so that the maps spread round those that a search would reach.
SpreadGoal jolted_goal(search::Random& random) {
  constexpr double base_vp = 10;
  constexpr double weight_vp = 0.25;
  const auto jolt = [&](double most) { return most * (2 * random.unit() - 1); };
  SpreadGoal goal;
  const Map original = read_map({"original"});
  FactionVp shifts = goal.model.shifts(traits_of(original));
  for (const rules::FactionId id : rules::base_factions) {
    for (double& weight : goal.model.weights[id].values) weight += jolt(weight_vp);
    shifts[id] += jolt(base_vp);
  }
  goal.correct(original, {shifts});
  return goal;
}

Map map_to_play(int index, search::Random& random) {
  const Plan plan(PartialMap::blank({.skewed = random.below(4) == 0}));
  const Style style = random.below(2) == 0 ? Style::river : random.pick(styles);
  Standard standard{default_limits(style, plan.board(), plan.counts())};
  if (random.below(3) == 0) standard.limits[Measure::f4] = {};
  const int kind = index % 8;
  if (kind >= 3) {
    search::Budget budget(4000);
    return propose_fair_map(plan, standard, jolted_goal(random), random, budget);
  }
  if (kind >= 1) {
    standard.limits = without_colours(standard.limits);
    standard.limits[Measure::f1].most = 0;
  }
  search::Budget budget(100'000);
  Map map = search_design(plan, standard, random.next(), budget);
  for (int strokes = kind == 2 ? 8 : 0; strokes > 0; --strokes) {
    Terrain& painted = map.terrain[random.below(map.board.hexes())];
    painted = random.pick(terrains);
  }
  return map;
}

}  // namespace

Sample play_sample(std::uint64_t seed, int index, int games) {
  search::Random random(search::seed_of_game(seed, index));
  const Map map = map_to_play(index, random);
  return {map,
          bots::playtest(rules::Land(map), {.seed = random.next()}, 0, games).margins.factions};
}

std::string write_sample(const Sample& sample) {
  std::string line = preview_link(sample.map);
  for (const search::Moments& margin : sample.margins) {
    line += fmt::format(" {} {} {}", margin.count, margin.sum, margin.squares);
  }
  return line + '\n';
}

std::vector<Sample> read_samples(const text::Source& file) {
  std::vector<Sample> samples;
  for (const text::Line& line : text::read_lines(file, {.bytes = 1 << 28, .lines = 1'000'000})) {
    const std::vector<text::Token> words = text::split(line.text, " ");
    std::size_t at = 0;
    const auto next_number = [&] {
      const auto number = ++at < words.size() ? text::parse_integer(words[at].text) : std::nullopt;
      if (!number) throw text::InputError("this is not a sample", file.at(line.number));
      return *number;
    };
    Sample sample;
    for (search::Moments& margin : sample.margins.values) {
      margin = {next_number(), next_number(), next_number()};
    }
    sample.map = read_map({words[0].text});
    samples.push_back(sample);
  }
  return samples;
}

Observation::Observation(const search::Moments& margin) : games(static_cast<double>(margin.count)) {
  const search::Estimate estimate = bots::in_vp(margin);
  vp = estimate.mean;
  noise = estimate.standard_error.value_or(0) * estimate.standard_error.value_or(0);
}

double Observation::weight() const {
  // Both in VP, as measured: the deviation of one game's margin, and about the model's own error.
  constexpr double one_game = 14;
  constexpr double unexplained = 2;
  return games / (one_game * one_game + games * unexplained * unexplained);
}

}  // namespace hexwright::terra::fitting
