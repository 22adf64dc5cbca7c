// The ways in which an operation becomes a command.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace hexwright::cli {

inline constexpr auto time_limit_field =
    api::decimal("time_limit", {0.001, 1e6}, "Stop after so many seconds, and keep what is done");
inline constexpr auto count_field =
    api::integer("count", {1, 1'000'000}, "Give the results of so many seeds, counting up")
        .by_default(1);

/// The operation's fields as options, with `--format` and `-o`. It answers once; or, if it has a
/// seed, for each seed; or, if it is long work, in parts. `own` are further options, for `run`.
Command command_for(const std::string& op, std::vector<std::string> examples,
                    const api::Fields& own = {}, Action run = {});

/// Sends the arguments as one request, and prints the answer. Knows `--time-limit`.
Exit answer_once(Json arguments);

/// Sends the request once for each seed, on all threads, and prints the answers in order.
Exit answer_each_seed(Json arguments);

/// Plays the games of long work on all threads, and prints the report on them.
Exit answer_in_parts(Json arguments);

}  // namespace hexwright::cli
