#pragma once

#include <string>
#include <vector>

#include "hexwright/draw/poster.hpp"
#include "hexwright/ti4/draft/slices.hpp"
#include "hexwright/ti4/show/assessment.hpp"

namespace hexwright::ti4 {

/// The board alone, with no paper. Each hotspot's id is its position.
draw::Picture draw_board(const Assessment& map);

std::vector<draw::LegendEntry> board_legend(const Assessment& map);

/// A symbol of the legend, on a small tile.
draw::Picture draw_icon(const draw::LegendEntry& entry);

/// The board, a chart of its seats and a legend. `origin` says where the map came from.
draw::Picture draw_poster(const Assessment& map, const std::string& origin);

/// As its player sees it, with the home at the bottom and no paper.
draw::Picture draw_slice(const Slice& slice, DraftKind kind, int number);

draw::Picture draw_pool(const std::vector<Slice>& pool, DraftKind kind, const std::string& origin);

}  // namespace hexwright::ti4
