#pragma once

#include <gmock/gmock.h>

#include <string>

#include "hexwright/terra/board/grid.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "support/property.hpp"
#include "support/refusal.hpp"

namespace hexwright::terra {

using test::refusal_of;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A size that the engine does not use. Tests are not optimised, and the linker would put their
/// copy of a template in the place of the engine's.
using TestBits = Cells<3>;

inline Map map_of(std::string_view text) { return read_map({text}); }

/// Inside a property: any outline up to `side`, and anything from no water to nothing else.
inline Map any_map(int side = max_side) {
  search::Random random(
      *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
  Map map{{.width = 2 + random.below(side - 1),
           .rows = 2 + random.below(side - 1),
           .skewed = random.below(2) == 1}};
  const int tenths_of_water = random.pick(std::array{0, 1, 3, 3, 3, 4, 5, 7, 10});
  const int colours_used = random.pick(std::array{1, 3, 7, 7, 7});
  for (Hex hex = 0; hex < map.board.hexes(); ++hex) {
    map.terrain.push_back(random.below(10) < tenths_of_water ? Terrain::water
                                                             : colours[random.below(colours_used)]);
  }
  return map;
}

}  // namespace hexwright::terra
