// The two ways in which most commands run.
#pragma once

#include <vector>

#include "cli/command.hpp"

namespace hexwright::cli {

/// `--time-limit`, which both actions know.
Option time_limit_option();

/// `--seed`, `--count`, `--threads` and `--time-limit`.
std::vector<Option> seed_options();

/// Sends the arguments as one request, and prints the answer.
Exit answer_once(Json arguments);

/// Sends the request once for each seed, on all threads, and prints the answers in order.
Exit answer_each_seed(Json arguments);

}  // namespace hexwright::cli
