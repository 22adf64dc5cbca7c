// A play-test with all that made it, so that it can be shown, kept and played on.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/search/progress.hpp"
#include "hexwright/terra/bots/playtest.hpp"

namespace hexwright::terra::bots {

struct Record {
  rules::Land land;
  Conditions conditions;
  Totals totals{land};
  std::int64_t next_deal = 0;  ///< None from here on has been played, though earlier ones may lack.

  /// Plays so many more games, or as many as the observer allows.
  void play_on(int games, const search::Observer& observer = {});
};

/// One line. It has a digest of the map, the table and the bots, in which the seed has no part.
std::string write_record(Record record);

/// Nothing for a line that is damaged, or is of another map, table or version of the bots.
std::optional<Record> read_record(std::string_view line, const rules::Land& land,
                                  const Conditions& conditions);

/// The table that a map of the atlas was made for, and for any other map the usual one.
Lineup table_meant_for(const Map& map);

/// The play-tests of the atlas, by the held-out network. A stale one is left out.
const std::vector<Record>& shipped_records();
/// Null for any other map.
const Record* shipped_record(const Map& map);

}  // namespace hexwright::terra::bots
