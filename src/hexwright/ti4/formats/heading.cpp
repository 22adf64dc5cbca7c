#include "hexwright/ti4/formats/heading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/spelling.hpp"

namespace hexwright::ti4 {

bool opens_with(std::string_view mark, std::string_view line) {
  const auto words = text::split(line);
  return !words.empty() && text::to_lower(words.front().text) == mark;
}

void drop_to_heading(std::vector<text::Line>& lines, std::string_view mark) {
  const auto heading = std::find_if(lines.begin(), lines.end(), [&](const text::Line& line) {
    return opens_with(mark, line.text);
  });
  // A title has no run of tiles, which would be a misplaced part of the file.
  const auto is_data = [](const text::Line& line) { return resembles_tiles(line.text); };
  if (heading != lines.end() && std::none_of(lines.begin(), heading, is_data)) {
    lines.erase(lines.begin(), heading);
  }
}

void drop_remarks(std::vector<text::Line>& lines,
                  const std::function<bool(std::string_view)>& holds_data) {
  while (!lines.empty() && !holds_data(lines.back().text)) lines.pop_back();
}

void take_heading(std::vector<text::Line>& lines, std::string_view mark, const std::string& what,
                  const text::Source& source) {
  drop_to_heading(lines, mark);
  if (lines.empty() || !opens_with(mark, lines.front().text)) {
    throw text::InputError("this is not " + what,
                           source.at(lines.empty() ? 0 : lines.front().number),
                           fmt::format("{} starts with the line '{} 1'", what, mark));
  }
  const auto words = text::split(lines.front().text);
  if (words.size() != 2 || words.back().text != "1") {
    throw text::InputError("this version of the format is not known",
                           source.at(lines.front().number),
                           fmt::format("this Hexwright reads '{} 1'", mark));
  }
  lines.erase(lines.begin());
  for (const text::Line& line : lines) {
    if (!opens_with(mark, line.text)) continue;
    throw text::InputError(what + " has ended, and a second starts here", source.at(line.number),
                           "give only one at a time");
  }
}

}  // namespace hexwright::ti4
