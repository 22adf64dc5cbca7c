// A study's runs.csv, with a line for each run.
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

}  // namespace hexwright::terra
