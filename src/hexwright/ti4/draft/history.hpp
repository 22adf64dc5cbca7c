// Copies of a draft travel by link, and meet again. A history tells which of two is the later one.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hexwright::ti4 {

/// Copies that are further apart than this count as a fork.
inline constexpr std::size_t most_remembered_revisions = 100;
inline constexpr int max_revision = 1'000'000'000;

struct History {
  std::string id;    ///< The same in every copy.
  int revision = 0;  ///< Rises with each change, also with one that takes a pick back.
  /// A short digest of the draft at each of its latest revisions. The present one is last.
  std::vector<std::string> marks;

  void advance(std::string mark);
};

enum class Relation : std::uint8_t {
  same,
  older,
  newer,
  fork,       ///< Each has a change that the other lacks.
  unrelated,  ///< Another draft.
};
inline constexpr std::array<std::string_view, 5> relation_names{"same", "older", "newer", "fork",
                                                                "unrelated"};

/// What `theirs` is to `ours`.
Relation relation_of(const History& theirs, const History& ours);

}  // namespace hexwright::ti4
