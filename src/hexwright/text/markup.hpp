// What a chat, a forum or a spreadsheet adds to the text that it shows.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace hexwright::text {

/// A spreadsheet's error value, such as #N/A, stands where data was: it is no comment or title.
bool starts_with_cell_error(std::string_view line);

class Markup {
 public:
  /// Brackets are a tag only where `whole` also closes that tag, as `[/code]` or `</pre>` do.
  explicit Markup(std::string_view whole);

  /// Turns into spaces the line's tags, its quote marks, its list number or bullet, and a rule such
  /// as `|---|---|`. Every other character keeps its column.
  void blank(std::string& line) const;

 private:
  void blank_tags(std::string& line) const;

  std::set<std::string> closed_tags_;
};

}  // namespace hexwright::text
