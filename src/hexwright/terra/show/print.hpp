// A board to play on, for a home printer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/draw/sheets.hpp"
#include "hexwright/terra/show/picture.hpp"

namespace hexwright::terra {

struct StartingScore {
  std::string_view faction;
  Terrain home;
  int vp = 0;
};

struct Printing {
  draw::Paper paper = draw::Paper::a4;
  double hex_mm = usual_hex_mm;         ///< From side to side.
  std::vector<StartingScore> start_vp;  ///< Empty for no table.
  std::string start_vp_source;          ///< A sentence on where they come from.
};

/// A PDF: a first page with the legend and the starting VP, then the board on sheets to be joined.
std::string print_board(const Map& map, const Caption& caption, const Printing& printing);

}  // namespace hexwright::terra
