#include "hexwright/dorf/rules/wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "hexwright/hex/layout.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {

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

std::string with_commas(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t sign = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > sign + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string tiles_in_words(std::int64_t count) {
  return with_commas(count) + (count == 1 ? " tile" : " tiles");
}

std::string illegal_pair(const Board& board, const Placement& placement, int side) {
  return fmt::format("the {} on its {} edge meets the {}",
                     terrain_names[index_of(placement.tile.edges[side])],
                     compass_point(hex::steps[side]),
                     terrain_names[index_of(board.at(placement.at).around.at(side))]);
}

}  // namespace hexwright::dorf
