// Simulated games with quests, as terminal text and as a chart.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "hexwright/dorf/analysis/deal_simulation.hpp"
#include "hexwright/draw/picture.hpp"

namespace hexwright::dorf {

inline constexpr std::array<std::string_view, 5> ending_names{
    "moves ended", "stack empty", "deal ended", "illegal move", "stopped"};

constexpr std::string_view name_of(Ending ending) { return ending_names[static_cast<int>(ending)]; }

/// The policy's name, or "the moves given".
std::string player_of(const DealResults& results, const PolicyTrials& trials);

std::string trials_report(const DealResults& results);

/// The mean stack over time, with a line for each policy.
draw::Picture stack_chart(const DealResults& results, double width);

}  // namespace hexwright::dorf
