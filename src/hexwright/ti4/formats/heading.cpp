#include "hexwright/ti4/formats/heading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/spelling.hpp"

namespace hexwright::ti4 {
namespace {

auto find_heading(const std::vector<text::Line>& lines, std::string_view mark) {
  return std::find_if(lines.begin(), lines.end(),
                      [&](const text::Line& line) { return opens_with(mark, line.text); });
}

}  // namespace

bool opens_with(std::string_view mark, std::string_view line) {
  const auto words = text::split(line);
  return !words.empty() && text::to_lower(words.front().text) == mark;
}

void drop_to_heading(std::vector<text::Line>& lines, std::string_view mark) {
  const auto heading = find_heading(lines, mark);
  // A title has no run of tiles, which would be a misplaced part of the file.
  const auto is_data = [](const text::Line& line) { return resembles_tiles(line.text); };
  if (heading != lines.end() && std::none_of(lines.cbegin(), heading, is_data)) {
    lines.erase(lines.begin(), heading);
  }
}

void drop_remarks(std::vector<text::Line>& lines, const text::IsData& holds_data) {
  while (!lines.empty() && !holds_data(lines.back().text)) lines.pop_back();
}

void take_heading(std::vector<text::Line>& lines, std::string_view mark, const std::string& what,
                  const text::Source& source, const text::IsData& is_data) {
  const auto heading = find_heading(lines, mark);
  for (auto line = lines.cbegin(); heading != lines.end() && line != heading; ++line) {
    if (!is_data(line->text)) continue;
    throw text::InputError(fmt::format("this line is part of {}, but lies above its start", what),
                           source.at(line->number),
                           fmt::format("move it below the line '{} 1', or start it with #", mark));
  }
  if (heading != lines.end()) lines.erase(lines.begin(), heading);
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
