// Short play-tests of many generated maps: what the estimate of shifts is fitted to.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hexwright/terra/bots/playtest.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra::fitting {

struct Sample {
  Map map;
  rules::PerFaction<search::Moments> margins;
};

/// Map `index` of a series, played by four fast bots. The series mixes the maps that users will ask
/// about: designed ones, careless ones, half-painted ones, and ones aimed at fair play.
Sample play_sample(std::uint64_t seed, int index, int games);

/// A line: the map's link, then each faction's games, sum of margins and sum of their squares.
std::string write_sample(const Sample& sample);
std::vector<Sample> read_samples(const text::Source& file);

/// A faction's mean margin on a map.
struct Observation {
  double games = 0;
  double vp = 0;
  double noise = 0;  ///< The variance of that mean, as its own games show it.

  explicit Observation(const search::Moments& margin);

  /// The inverse of the variance that it is expected to have about an estimate.
  [[nodiscard]] double weight() const;
};

}  // namespace hexwright::terra::fitting
