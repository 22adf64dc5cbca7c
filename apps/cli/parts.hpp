// Long work, split over the threads of one machine and over the shards of many.
#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "hexwright/api/dispatcher.hpp"

namespace hexwright::cli {

inline constexpr auto shard_field =
    api::word("shard", "I/N", "Play only part I of N, from 1/N to N/N, and write its tally");
inline constexpr auto merge_field =
    api::list("merge", "FILES", "Play nothing, and report on the tallies that the shards wrote")
        .cut_at(",");

struct Shard {
  std::int64_t part = 1;
  std::int64_t parts = 1;

  /// The whole work, unless the settings have `shard`.
  explicit Shard(const api::Request& settings);
};

/// The request for `count` games from `first`.
Json part_request(Json request, int first, int count);

/// Plays the request's games as `threads`, `time_limit` and `shard` in the settings say. The time
/// limit and Ctrl-C keep the games that have ended.
api::Tally play_games(api::Dispatcher& engine, const Json& request, const api::Request& settings);

Exit write_shard(Json arguments, const api::Request& settings);

/// The tallies in the files of `merge`.
Json read_shards(const api::Request& settings);

}  // namespace hexwright::cli
