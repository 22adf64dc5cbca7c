// Maps and their measures as terminal text. Each part ends with a line end.
#pragma once

#include <string>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/terra/design/improve.hpp"
#include "hexwright/terra/design/review.hpp"

namespace hexwright::terra {

/// An item of a list, broken to fit a terminal.
std::string bullet(std::string_view sentence);
std::string paragraph(std::string_view sentences);

/// Such as "+4.6" or "-2.5". What rounds to nothing has no sign.
std::string signed_vp(double vp);

/// The board and its key. `read_map` reads the rows back.
std::string board_text(const Map& map, draw::Terminal terminal, Stage stage = Stage::coloured);

/// f1 to f4 under each reading.
std::string requirements_text(const Map& map);

/// The hexes that break each requirement; empty if there are none.
std::string offenders_text(const Map& map);

/// Every measure, beside its limit and the published maps.
std::string panel_text(const Review& review);

std::string colours_text(const Review& review);

/// The verdict, and a line for each missed limit up to the `most` that miss worst.
std::string weak_spots_text(const Review& review, std::size_t most = measure_count);

/// `map` is the one before the swaps.
std::string swaps_text(const Map& map, const std::vector<Swap>& swaps);

/// The preview link and the id.
std::string links_text(const Map& map);

}  // namespace hexwright::terra
