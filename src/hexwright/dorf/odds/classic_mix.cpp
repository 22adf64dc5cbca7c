#include "hexwright/dorf/odds/classic_mix.hpp"

#include <algorithm>
#include <string_view>

#include "embedded/dorf_tile_counts_csv.hpp"
#include "hexwright/text/lines.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

/// What each terrain becomes, under every order of forest, fields and houses.
constexpr std::array<std::string_view, 6> land_swaps{"GFRDWSTC", "GFDRWSTC", "GRFDWSTC",
                                                     "GRDFWSTC", "GDFRWSTC", "GDRFWSTC"};

Terrain swapped(Terrain terrain, std::string_view swap) {
  return static_cast<Terrain>(terrain_letters.find(swap[index_of(terrain)]));
}

constexpr Pattern half_pattern_count = 9 * 9 * 9;

/// What each pattern of three sides becomes under a swap, and read backwards if `mirrored`.
std::vector<Pattern> swapped_halves(std::string_view swap, bool mirrored) {
  std::vector<Pattern> halves(half_pattern_count);
  for (Pattern half = 0; half < half_pattern_count; ++half) {
    for (Pattern side = 0, rest = half; rest != 0; ++side, rest /= 9) {
      if (rest % 9 == 0) continue;
      const Terrain terrain = swapped(static_cast<Terrain>(rest % 9 - 1), swap);
      halves[half] += pattern_part(static_cast<int>(mirrored ? 2 - side : side), terrain);
    }
  }
  return halves;
}

/// For each pattern, the sum of the counts of its 12 relatives. Tables do not change when patterns
/// turn, so reading each half backwards mirrors the whole.
std::vector<std::int32_t> sum_over_relatives(const FitTable& counted) {
  std::vector<std::int32_t> sums(pattern_count);
  for (const std::string_view swap : land_swaps) {
    for (const bool mirrored : {false, true}) {
      const std::vector<Pattern> halves = swapped_halves(swap, mirrored);
      auto sum = sums.begin();
      for (const Pattern second : halves) {
        for (const Pattern first : halves) *sum++ += counted[second * half_pattern_count + first];
      }
    }
  }
  return sums;
}

}  // namespace

const FormCounts& classic_counts() {
  static const FormCounts counts = [] {
    FormCounts read;
    for (const text::Line& line : text::read_lines({.bytes = embedded::dorf_tile_counts_csv})) {
      const auto cells = text::split(line.text);
      const auto count = text::parse_integer(cells[1].text);
      if (count) read[tile_of(cells[0].text).form()] = static_cast<int>(*count);
    }
    return read;
  }();
  return counts;
}

const FitTable& classic_fits() {
  static const FitTable fits = [] {
    FitTable counted;
    for (const auto& [form, count] : classic_counts()) counted.add(form, count);
    // The mean of a Poisson rate under a gamma prior that is centred on the relatives' mean: a
    // large count speaks for itself, and a small one leans on them.
    constexpr float prior_shape = 4;
    std::vector<std::int32_t> smoothed = sum_over_relatives(counted);
    for (Pattern pattern = 0; pattern < pattern_count; ++pattern) {
      const float relatives = static_cast<float>(smoothed[pattern]) / 12;
      const float rate = (static_cast<float>(counted[pattern]) + prior_shape) * relatives /
                         (relatives + prior_shape);
      smoothed[pattern] = std::max(1, static_cast<std::int32_t>(rate * fit_unit));
    }
    return FitTable(std::move(smoothed));
  }();
  return fits;
}

Tile draw_classic_tile(search::Random& random) {
  static const std::vector<std::pair<Tile, int>> deck = [] {
    std::vector<std::pair<Tile, int>> cards;
    for (const auto& entry : classic_counts()) cards.insert(cards.end(), entry.second, entry);
    return cards;
  }();
  auto [tile, count] = random.pick(deck);
  if (count > 1) return tile;
  const std::string_view swap = random.pick(land_swaps);
  for (Terrain& edge : tile.edges) edge = swapped(edge, swap);
  if (random.below(2) == 1) std::reverse(tile.edges.begin(), tile.edges.end());
  return tile;
}

}  // namespace hexwright::dorf
