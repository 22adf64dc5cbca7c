// What some of a job's games come to. It holds whole numbers only, so tallies add up to the same
// bytes however the games were split and in whatever order they ended.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "hexwright/api/field.hpp"
#include "hexwright/api/json.hpp"

namespace hexwright::api {

using Numbers = std::vector<std::int64_t>;

struct Tally {
  std::string job;  ///< A digest of the request and the version. Only tallies of one job add up.
  int of = 0;       ///< The games in the whole job.
  std::map<int, int> played;    ///< From the first game of each unbroken stretch to its end.
  Numbers sums;                 ///< Over all games played, place by place.
  std::map<int, Numbers> rows;  ///< By game, for jobs that report on each.
  std::vector<int> stages;      ///< Where each ends. A stage needs all the games before it.
  Numbers cut_short;            ///< The row of a game that was stopped, which counts nowhere else.

  [[nodiscard]] int games() const;
  /// Whether it has every game before that one.
  [[nodiscard]] bool has_all_before(int game) const;

  /// Throws InputError if the other is of another job, or has a game that this one has.
  Tally& operator+=(const Tally& other);
};

inline constexpr Field tallies_field{.name = "tallies",
                                     .kind = Field::Kind::list,
                                     .help =
                                         "Play nothing; add up these tallies, and report on them. "
                                         "With `part`, they are those of the stages before it",
                                     .role = Field::Role::none};

Json tally_json(const Tally& tally);

/// Throws InputError for anything that `tally_json` could not have written.
Tally read_tally(const Json& json);

/// For a job that finds a tally's numbers to be none of its own.
text::InputError damaged_tally();

}  // namespace hexwright::api
