// A format of our own opens with a line that names it and its version, such as "ti4-tiles 1".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/text/lines.hpp"

namespace hexwright::ti4 {

bool opens_with(std::string_view mark, std::string_view line);

/// Removes the talk above that line, if the text has one.
void drop_to_heading(std::vector<text::Line>& lines, std::string_view mark);

/// Removes that line, and a title above it. Throws InputError if it is not the first, or names a
/// version other than 1, or if a line above it `is_data`. `what` is the kind of file, for the
/// message: "a template".
void take_heading(std::vector<text::Line>& lines, std::string_view mark, const std::string& what,
                  const text::Source& source, const text::IsData& is_data);

/// Removes the lines at the end that are no part of the file, such as a chat's "Thanks".
void drop_remarks(std::vector<text::Line>& lines, const text::IsData& holds_data);

}  // namespace hexwright::ti4
