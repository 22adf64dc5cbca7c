// Searching for a map that meets the paper's four requirements.
#pragma once

#include <cstdint>
#include <string_view>

#include "hexwright/search/budget.hpp"
#include "hexwright/terra/board/plan.hpp"
#include "hexwright/terra/measure/requirements.hpp"
#include "hexwright/terra/paper/tuning.hpp"

namespace hexwright::terra {

struct PaperSearch {
  Reading reading = Reading::prose;
  bool f4 = true;  ///< Whether f4 counts.
  Algorithm algorithm = Algorithm::anneal;
  Tuning tuning;
};

/// What a search gets unless the user says otherwise.
std::uint64_t default_paper_evaluations(Algorithm algorithm, const Board& board);

/// The best map found. Stops early at 0, or where only water that cannot move is at fault.
Map search_paper(const Plan& plan, const PaperSearch& options, std::uint64_t seed,
                 search::Budget& budget);

}  // namespace hexwright::terra
