// Telling data from the talk round it: titles above, and remarks below.
//
// There is one rule. A line holds data if more than half of its words look like data, or if enough
// of them come in a row. Such a line is always read, or refused. Dates never look like data.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "hexwright/text/lines.hpp"

namespace hexwright::text {

struct DataShape {
  /// How many items of data a word looks like; 0 for an ordinary word. A mistyped item counts, so
  /// that it gets an error.
  std::function<int(std::string_view word)> items_in;
  int enough_in_a_row = 3;
  std::string_view separators = " ,;|()[]";
};

/// Whether the words differ by at most one letter that is wrong, missing, extra or out of turn.
bool is_one_slip_from(std::string_view word, std::string_view meant);

bool holds_data(std::string_view line, const DataShape& shape);

/// A stricter test, for outside a code fence, where talk may well name some data: every word looks
/// like data, and there is enough of it.
IsData nothing_but(DataShape shape);

/// Removes up to ten lines above the first that `resembles_data`. That must hold for a mistyped row
/// too, so that the row gets an error and is not skipped.
void drop_title(std::vector<Line>& lines,
                const std::function<bool(std::string_view)>& resembles_data);

/// Removes up to ten lines that hold no data from each end. Text with no data at all stays whole.
void drop_talk(std::vector<Line>& lines, const DataShape& shape);
void drop_talk(std::vector<Line>& lines,
               const std::function<bool(std::string_view)>& resembles_data);

/// Where a second item starts, if blank lines cut these into blocks that each could be a whole
/// item: blocks of `fewest_lines` or more, or of three or more that are all as long.
std::optional<int> second_block(const std::vector<Line>& lines, std::size_t fewest_lines);

}  // namespace hexwright::text
