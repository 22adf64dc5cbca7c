// A board to play on, for a home printer or a copy shop.
#pragma once

#include <optional>
#include <string>

#include "hexwright/draw/sheets.hpp"
#include "hexwright/terra/formats/report_vp.hpp"
#include "hexwright/terra/show/picture.hpp"

namespace hexwright::terra {

struct Printing {
  draw::Paper paper = draw::Paper::a4;
  double hex_mm = usual_hex_mm;  ///< From side to side.
  bool saves_ink = false;
};

/// A PDF: a first page with the legend and the starting VP, then the board on sheets to be joined;
/// or all of that on one large sheet.
std::string print_board(const Map& map, const Caption& caption,
                        const std::optional<SourcedVp>& start_vp, const Printing& printing);

}  // namespace hexwright::terra
