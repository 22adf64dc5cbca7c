#include "hexwright/text/markup.hpp"

#include <algorithm>
#include <array>

#include "hexwright/text/words.hpp"

namespace hexwright::text {
namespace {

constexpr std::size_t longest_tag = 100;

std::string tag_name(std::string_view after_bracket) {
  std::string name = to_lower(after_bracket.substr(0, 12));
  name.resize(std::min(name.size(), name.find_first_not_of("abcdefghijklmnopqrstuvwxyz")));
  return name;
}

/// A star is also the blank land of a row such as `* I U`, which has only spaces between its hexes.
bool could_be_spaced_row(std::string_view after_star) {
  std::string_view cells = after_star.substr(0, after_star.find_first_of("#/"));
  cells = cells.substr(0, cells.find_last_not_of(" ,;") + 1);
  const auto has = [&](std::string_view any) { return cells.find_first_of(any) < cells.size(); };
  return cells.find_first_of(",;|") == 0 || (has(" ") && !has(",0123456789"));
}

/// Of "12." or "3)" or a bullet, with a space and more words after it; else 0.
std::size_t list_mark_length(std::string_view item) {
  constexpr std::string_view forum_bullet = "[*]";
  if (item.starts_with(forum_bullet)) return forum_bullet.size();
  const std::string_view mark = item.substr(0, item.find(' '));
  const std::string_view rest = trim(item.substr(mark.size()));
  if (rest.empty()) return 0;
  if (mark == "*") return could_be_spaced_row(rest) ? 0 : 1;
  const std::size_t digits = mark.find_first_not_of("0123456789");
  const bool numbered =
      digits >= 1 && digits <= 3 && (mark.substr(digits) == "." || mark.substr(digits) == ")");
  return numbered || mark == "-" || mark == "•" ? mark.size() : 0;
}

/// A chat's `**bold**`, where it runs to the end of the line.
void blank_bold(std::string& line) {
  const std::size_t open = line.find("**");
  const std::size_t close = line.rfind("**");
  if (open == std::string::npos || close <= open + 2 || trim(line.substr(close)) != "**") return;
  // Stars are also the blank land of a row such as **II*I**, which has no words to part.
  const std::string_view inner = std::string_view(line).substr(open + 2, close - open - 2);
  if (inner.find('*') != std::string_view::npos ||
      inner.find_first_of(" ,") == std::string_view::npos) {
    return;
  }
  line.replace(open, 2, 2, ' ');
  line.replace(close, 2, 2, ' ');
}

}  // namespace

bool starts_with_cell_error(std::string_view line) {
  constexpr std::array errors{"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"};
  if (line.starts_with('"')) line.remove_prefix(1);
  return std::any_of(errors.begin(), errors.end(),
                     [&](const char* error) { return line.starts_with(error); });
}

Markup::Markup(std::string_view whole) {
  for (auto at = whole.find('/', 1); at != std::string_view::npos; at = whole.find('/', at + 1)) {
    if (whole[at - 1] == '[' || whole[at - 1] == '<') {
      closed_tags_.insert(tag_name(whole.substr(at + 1)));
    }
  }
  closed_tags_.erase("");
}

void Markup::blank_tags(std::string& line) const {
  for (auto at = line.find_first_of("[<"); at != std::string::npos;
       at = line.find_first_of("[<", at + 1)) {
    const std::string_view rest = std::string_view(line).substr(at, longest_tag);
    const std::size_t end = rest.find(line[at] == '[' ? ']' : '>');
    if (end == std::string_view::npos) continue;
    const std::string_view tag = rest.substr(1, end - 1);
    // A link's tag holds the link, which may be the data.
    const bool holds_link = tag.find("://") != std::string_view::npos;
    if (holds_link || !closed_tags_.contains(tag_name(tag.substr(tag.starts_with('/') ? 1 : 0)))) {
      continue;
    }
    line.replace(at, end + 1, end + 1, ' ');
  }
}

void Markup::blank(std::string& line) const {
  if (!closed_tags_.empty()) blank_tags(line);
  blank_bold(line);
  std::size_t start = std::min(line.find_first_not_of(" >"), line.size());
  start += list_mark_length(std::string_view(line).substr(start));
  if (line.find_first_not_of(" -=|:+", start) == std::string::npos &&
      (line.find("---") != std::string::npos || line.find("===") != std::string::npos)) {
    start = line.size();
  }
  line.replace(0, start, start, ' ');
}

}  // namespace hexwright::text
