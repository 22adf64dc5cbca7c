// A study's runs and outcomes as CSV and as text.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/paper/study.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

std::string runs_heading();
std::string run_line(const Study& study, const Run& run);

/// Reads back a heading and lines, and leaves out a last line with no end, which a kill can leave.
/// Throws InputError for a line that is damaged, or of another study.
std::vector<Run> read_runs(const Study& study, const text::Source& source);

std::string summary_csv(const std::vector<Outcome>& outcomes);
std::string summary_text(const std::vector<Outcome>& outcomes);

/// The totals, with the paper's own above each entry that it has too.
std::string beside_paper_text(const std::vector<Outcome>& outcomes);

}  // namespace hexwright::terra
