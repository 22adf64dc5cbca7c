#pragma once

#include "cli/command.hpp"

namespace hexwright::cli::terra_cli {

/// Makes the runs of a study that its folder lacks, and writes the tables and the plot.
Exit run_experiment(Json arguments);

}  // namespace hexwright::cli::terra_cli
