// Maps, slices and drafts as terminal text.
#pragma once

#include <string>
#include <vector>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/ti4/draft/draft.hpp"
#include "hexwright/ti4/draft/slices.hpp"
#include "hexwright/ti4/show/assessment.hpp"
#include "hexwright/ti4/value/ranking.hpp"

namespace hexwright::ti4 {

/// The verdict, the rule check, the board, its seats and its strings. `remarks` come just before
/// the strings.
std::string report_map(const Assessment& map, const std::vector<std::string>& remarks,
                       draw::Terminal terminal);

std::string report_build_sheet(const Assessment& map);

std::string describe_ranking(const Ranking& ranking);

std::string report_pool(const std::vector<Slice>& pool, DraftKind kind,
                        const std::vector<std::string>& labels);

/// Whose turn it is, what is left and the map so far, or the finished map; then the draft's code.
std::string report_draft(const Draft& draft, draw::Terminal terminal);

}  // namespace hexwright::ti4
