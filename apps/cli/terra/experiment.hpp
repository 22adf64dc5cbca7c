#pragma once

#include "cli/command.hpp"

namespace hexwright::cli::terra_cli {

/// Runs a study, a shard of one or the merge of its shards, and keeps it in a folder.
Command experiment_command();

/// Runs the one study that repeats the paper's.
Command paper_command();

}  // namespace hexwright::cli::terra_cli
