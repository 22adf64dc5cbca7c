#include "hexwright/text/talk.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <string>
#include <utility>

#include "hexwright/text/markup.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::text {
namespace {

constexpr std::ptrdiff_t most_lines_of_talk = 10;

bool is_month(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{
      "january", "february", "march",     "april",   "may",      "june",
      "july",    "august",   "september", "october", "november", "december"};
  const std::string name = to_lower(word.substr(0, word.find('.')));
  return name.size() >= 3 && std::any_of(months.begin(), months.end(), [&](std::string_view month) {
           return month.starts_with(name);
         });
}

/// Such as 2026, 2026-03-12, 12/3/26 and 19:30.
bool is_date_or_time(std::string_view word) {
  std::string form;
  for (const char c : word.substr(0, 12)) {
    const char kind = c >= '0' && c <= '9' ? '9' : c == '/' || c == '.' ? '-' : c;
    if (kind != '9' || !form.ends_with('9')) form += kind;
  }
  const bool is_year = word.size() == 4 && (word.starts_with("19") || word.starts_with("20"));
  return (form == "9" && is_year) || form.starts_with("9-9-9") || form == "9:9" || form == "9:9:9";
}

std::vector<int> items_by_word(std::string_view line, const DataShape& shape) {
  constexpr char date_mark = '\x01';  // A time may hold a separator, so dates go before the cut.
  std::string undated(line);
  for (const Token& word : split(line, " ,;|()[]")) {
    if (is_date_or_time(word.text)) {
      undated.replace(word.column - 1, word.text.size(), word.text.size(), date_mark);
    }
  }
  const std::vector<Token> words = split(undated, shape.separators);
  const auto is_month_at = [&](std::size_t i) {
    return i < words.size() && is_month(words[i].text);
  };
  std::vector<int> counts(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool is_day = parse_integer(words[i].text) && (is_month_at(i - 1) || is_month_at(i + 1));
    if (!is_day && !words[i].text.starts_with(date_mark)) counts[i] = shape.items_in(words[i].text);
  }
  return counts;
}

}  // namespace

bool is_one_slip_from(std::string_view word, std::string_view meant) {
  for (; !word.empty() && meant.starts_with(word.front()); word.remove_prefix(1)) {
    meant.remove_prefix(1);
  }
  for (; !word.empty() && meant.ends_with(word.back()); word.remove_suffix(1)) {
    meant.remove_suffix(1);
  }
  return (word.size() <= 1 && meant.size() <= 1) ||
         (word.size() == 2 && std::equal(word.begin(), word.end(), meant.rbegin(), meant.rend()));
}

bool holds_data(std::string_view line, const DataShape& shape) {
  if (starts_with_cell_error(trim(line))) return true;
  const std::vector<int> counts = items_by_word(line, shape);
  std::size_t like_data = 0;
  int in_a_row = 0;
  for (const int items : counts) {
    like_data += items > 0 ? 1 : 0;
    in_a_row = items > 0 ? in_a_row + items : 0;
    if (in_a_row >= shape.enough_in_a_row) return true;
  }
  return counts.empty() || 2 * like_data > counts.size();
}

IsData nothing_but(DataShape shape) {
  return [shape = std::move(shape)](std::string_view line) {
    const std::vector<int> counts = items_by_word(line, shape);
    return std::find(counts.begin(), counts.end(), 0) == counts.end() &&
           std::accumulate(counts.begin(), counts.end(), 0) >= shape.enough_in_a_row;
  };
}

void drop_title(std::vector<Line>& lines,
                const std::function<bool(std::string_view)>& resembles_data) {
  const auto end = lines.begin() + std::min(most_lines_of_talk + 1, std::ssize(lines));
  const auto first =
      std::find_if(lines.begin(), end, [&](const Line& line) { return resembles_data(line.text); });
  if (first != end) lines.erase(lines.begin(), first);
}

void drop_talk(std::vector<Line>& lines,
               const std::function<bool(std::string_view)>& resembles_data) {
  for (int end = 0; end < 2; ++end) {
    drop_title(lines, resembles_data);
    std::reverse(lines.begin(), lines.end());
  }
}

void drop_talk(std::vector<Line>& lines, const DataShape& shape) {
  drop_talk(lines, [&](std::string_view line) { return holds_data(line, shape); });
}

std::optional<int> second_block(const std::vector<Line>& lines, std::size_t fewest_lines) {
  int usual_step = std::numeric_limits<int>::max();  // Some files have a blank line after each.
  for (std::size_t i = 1; i < lines.size(); ++i) {
    usual_step = std::min(usual_step, lines[i].number - lines[i - 1].number);
  }
  std::vector<std::size_t> lengths{1};
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (lines[i].number - lines[i - 1].number > usual_step) lengths.push_back(0);
    ++lengths.back();
  }
  const auto [shortest, longest] = std::minmax_element(lengths.begin(), lengths.end());
  const bool are_whole = *shortest >= fewest_lines || (*shortest == *longest && *shortest >= 3);
  if (lengths.size() == 1 || !are_whole) return std::nullopt;
  return lines[lengths.front()].number;
}

}  // namespace hexwright::text
