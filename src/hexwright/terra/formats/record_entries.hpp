// A game record, sorted into its header and the lines that belong to one faction each.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/formats/game_header.hpp"
#include "hexwright/terra/rules/action.hpp"

namespace hexwright::terra {

struct RecordEntry {
  int line = 0;
  rules::FactionId faction{};
  std::string commands;
  std::string values;  ///< A ledger's, such as "23 VP, 12 C, 5 W, 0 P, 1/11/0 PW, 1/0/1/0".
  /// What a row with no command means at the end of the game: the heading above it says.
  rules::Action final_step{rules::Verb::score_leftovers};
};

struct RecordEntries {
  GameHeader header;
  std::vector<RecordEntry> entries;  ///< A ledger's first rows have only values to compare.
  int first_move_line = 0;  ///< Colours, and the Ice Maidens' favour, are picked before it.
  int rows = 0;             ///< Of a ledger.
};

/// Throws InputError. `source` must outlive the result.
RecordEntries read_entries(const text::Source& source);

}  // namespace hexwright::terra
