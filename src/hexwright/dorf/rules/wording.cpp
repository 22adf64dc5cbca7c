#include "hexwright/dorf/rules/wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "hexwright/hex/layout.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

/// The nearest of the eight points of the compass.
std::string compass_point(Axial step) {
  constexpr double sixteenth_of_circle = 0.41421356;  // Its tangent.
  const hex::Point offset = hex::Layout{}.offset(step);
  std::vector<std::string> words;
  if (std::abs(offset.y) > std::abs(offset.x) * sixteenth_of_circle) {
    words.emplace_back(offset.y < 0 ? "north" : "south");
  }
  if (std::abs(offset.x) > std::abs(offset.y) * sixteenth_of_circle) {
    words.emplace_back(offset.x < 0 ? "west" : "east");
  }
  return text::join(words, "-");
}

}  // namespace

std::string with_commas(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t sign = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > sign + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string tiles_in_words(std::int64_t count) {
  return with_commas(count) + (count == 1 ? " tile" : " tiles");
}

std::string tally_in_words(const Tally& tally) {
  return fmt::format("{}: {} perfect, {} ruined, {} enclosed; {} open positions",
                     tiles_in_words(tally.tiles), with_commas(tally.perfect),
                     with_commas(tally.ruined), with_commas(tally.enclosed),
                     with_commas(tally.open));
}

std::string who_fits(double chance) {
  if (chance < 1.0 / 10'000) return "almost no tile fits";
  if (chance >= 0.95) return "almost every tile fits";
  if (chance >= 0.35) return fmt::format("{} tiles in 10 fit", std::lround(chance * 10));
  // The counts behind a chance bear out two digits at most.
  const double one_in = 1 / chance;
  const int step = one_in < 30 ? 1 : one_in < 100 ? 5 : one_in < 1000 ? 10 : 100;
  return "1 tile in " + with_commas(std::lround(one_in / step) * step) + " fits";
}

std::string turns_in_words(int turns) {
  if (turns == 0) return "no turn";
  return text::count_of(std::abs(turns), "turn") + (turns > 0 ? " clockwise" : " anticlockwise");
}

std::string directions(Axial from, Axial to, std::string_view landmark) {
  if (from == to) return fmt::format("at {}", landmark);
  return fmt::format("{} {} of {}", tiles_in_words(hex::distance(from, to)),
                     compass_point(to - from), landmark);
}

std::string illegal_pair(const Board& board, const Placement& placement, int side) {
  return fmt::format("the {} on its {} edge meets the {}",
                     terrain_names[index_of(placement.tile.edges[side])],
                     compass_point(hex::steps[side]),
                     terrain_names[index_of(board.at(placement.at).around.at(side))]);
}

}  // namespace hexwright::dorf
