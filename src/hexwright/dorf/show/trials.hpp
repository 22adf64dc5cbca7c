// Simulated games with quests, as terminal text and as a chart.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/dorf/analysis/quest_trials.hpp"
#include "hexwright/draw/picture.hpp"

namespace hexwright::dorf {

/// "moves ended", "stack empty", "deal ended", "illegal move" or "stopped".
std::string_view name_of(Ending ending);

/// What a report or a chart is about.
struct TrialsView {
  std::string heading;
  std::vector<int> checkpoints;
  std::vector<PolicyTrials> policies;
  bool is_replay = false;  ///< Listed moves stand in for the one policy.

  [[nodiscard]] std::string player_of(const PolicyTrials& trials) const {
    return std::string(is_replay ? "the moves given" : name_of(trials.policy));
  }
};

std::string trials_report(const TrialsView& view);

/// The mean stack over time, with a line for each policy.
draw::Picture stack_chart(const TrialsView& view, double width);

}  // namespace hexwright::dorf
