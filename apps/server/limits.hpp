// What the server refuses to go past. docs/server.md lists them for its users.
#pragma once

#include <chrono>
#include <cstddef>

namespace hexwright::server::limits {

using namespace std::chrono_literals;

inline constexpr std::size_t header_bytes = 16 << 10;
/// A draft with 200 tiles of its own takes about a third of this.
inline constexpr std::size_t body_bytes = 64 << 10;
inline constexpr std::size_t save_bytes = std::size_t{256} << 20;
inline constexpr int drafts = 50'000;

inline constexpr auto time_to_send = 10s;
/// Enough for a large save over a poor wireless network.
inline constexpr auto time_to_receive = 120s;

struct Share {
  int in_all;
  int for_each_client;  ///< The server's own machine may take all.
};
inline constexpr Share connections{2'000, 200};
inline constexpr Share listeners{2'000, 100};

/// For each client: so many at once, and then one more in each interval.
struct Rate {
  int burst;
  std::chrono::milliseconds interval;
};
inline constexpr Rate reads{2'000, 5ms};
inline constexpr Rate writes{300, 20ms};
/// The server's own machine is free of this one.
inline constexpr Rate new_drafts{30, 10min};

}  // namespace hexwright::server::limits
