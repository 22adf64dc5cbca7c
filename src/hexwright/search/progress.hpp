#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace hexwright::search {

/// Lower is better. Costs are integers so that every platform compares them alike.
using Cost = std::int64_t;

struct Progress {
  std::uint64_t done = 0;    ///< Evaluations, or whatever else the work is counted in.
  std::uint64_t total = 0;   ///< The most that `done` will reach.
  std::optional<Cost> best;  ///< The lowest cost so far, where the work is a search.
};

/// Called often during long work. Returning false stops it, and keeps the best so far. The engine
/// has no clock and no signals: time limits and Ctrl-C reach it this way. May be empty.
using Observer = std::function<bool(const Progress&)>;

}  // namespace hexwright::search
