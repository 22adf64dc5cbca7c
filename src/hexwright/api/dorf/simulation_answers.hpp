// The result of dorf.simulate. What it points to lasts as long as its job.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "hexwright/api/members.hpp"
#include "hexwright/dorf/analysis/deal_simulation.hpp"
#include "hexwright/dorf/analysis/simulation.hpp"

namespace hexwright::api::dorf_api {

struct TileResults {
  dorf::Policy policy{};
  std::optional<std::uint64_t> seed;
  std::vector<dorf::GameResult> games;
};

struct Simulation {
  std::variant<TileResults, dorf::DealResults> results;
  /// Where one game is shown.
  const dorf::FinishedGame* shown = nullptr;
};

void simulation_members(Members<Simulation> m);

/// A line of JSON for the state after each move.
std::string trace_of(const std::vector<dorf::TurnRecord>& turns);

}  // namespace hexwright::api::dorf_api
