// A comparison of maps, as text and as a picture.
#pragma once

#include <string>
#include <vector>

#include "hexwright/draw/picture.hpp"
#include "hexwright/draw/terminal.hpp"
#include "hexwright/terra/design/comparison.hpp"

namespace hexwright::terra {

/// Which map is fairest at their table, and whether the games can tell; empty if fewer than two can
/// be played.
std::string comparison_summary(const std::vector<Assessment>& maps);

std::string comparison_text(const Comparison& comparison, const std::vector<Measure>& shown,
                            draw::Terminal terminal);

draw::Picture draw_comparison(const std::vector<Assessment>& maps,
                              const std::vector<Measure>& shown);

}  // namespace hexwright::terra
