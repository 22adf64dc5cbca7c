// A study's outcomes as CSV and as text.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/paper/study.hpp"

namespace hexwright::terra {

std::string summary_csv(const std::vector<Outcome>& outcomes);
std::string summary_text(const std::vector<Outcome>& outcomes);

/// The totals, with the paper's own above each entry that it has too.
std::string beside_paper_text(const std::vector<Outcome>& outcomes);

}  // namespace hexwright::terra
