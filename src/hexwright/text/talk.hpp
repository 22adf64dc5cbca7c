// Telling data from the talk round it: titles above, and remarks below.
//
// A line with several items of data in it is read or refused, whatever else it holds. So is a short
// line of which more than half is data. A date or a time is neither data nor a word.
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
  int several = 3;
  std::string_view separators = " ,;|()[]";
};

/// Whether the words differ by at most one letter that is wrong, missing, extra or out of turn.
bool is_one_slip_from(std::string_view word, std::string_view meant);

bool holds_data(std::string_view line, const DataShape& shape);

/// The first half of the rule alone. It is for outside a code block, where a short line is talk.
IsData several_items(DataShape shape);

/// Removes up to ten lines above the first that `is_data`. That must hold for a mistyped row too,
/// so that the row gets an error and is not skipped.
void drop_title(std::vector<Line>& lines, const IsData& is_data);

/// Removes up to ten lines that hold no data from each end. Text with no data at all stays whole.
void drop_talk(std::vector<Line>& lines, const DataShape& shape);
void drop_talk(std::vector<Line>& lines, const IsData& is_data);

/// Where a second item starts, if blank lines cut these into blocks that each could be a whole
/// item: blocks of `fewest_lines` or more, or of three or more that are all as long.
std::optional<int> second_block(const std::vector<Line>& lines, std::size_t fewest_lines);

}  // namespace hexwright::text
