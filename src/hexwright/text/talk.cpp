#include "hexwright/text/talk.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "hexwright/text/markup.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::text {
namespace {

constexpr std::ptrdiff_t most_lines_of_talk = 10;

/// Such as 2026, 2026-03-12, 12/3/26 and 19:30, but not tiles that are joined, as in 64-37-49.
bool is_date_or_time(std::string_view word) {
  constexpr std::int64_t months = 12;
  if (word.empty() || word[0] < '0' || word[0] > '9') return false;
  const std::vector<Token> parts = split(word, "-/.:T");
  const auto part = [&](std::size_t i) { return parse_integer(parts[i].text).value_or(99); };
  if (part(0) >= 1900 && part(0) < 2100) return parts.size() == 1 || part(1) <= months;
  if (word.find(':') != std::string_view::npos) {
    return (parts.size() == 2 || parts.size() == 3) && part(0) <= 24 && parts[1].text.size() == 2;
  }
  return parts.size() == 3 && std::min(part(0), part(1)) <= months;
}

struct Census {
  int items = 0;
  int words = 0;
  int words_of_data = 0;
  bool has_date = false;
};

Census census_of(std::string_view line, const DataShape& shape) {
  Census census;
  std::string undated(line);
  for (const Token& word : split(line, " ,;|()[]")) {
    if (!is_date_or_time(word.text)) continue;
    census.has_date = true;
    undated.replace(word.column - 1, word.text.size(), word.text.size(), ' ');
  }
  for (const Token& word : split(undated, shape.separators)) {
    const int items = shape.items_in(word.text);
    census.items += items;
    census.words_of_data += items > 0 ? 1 : 0;
    ++census.words;
  }
  return census;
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
  const Census census = census_of(line, shape);
  if (census.words == 0) return !census.has_date;  // Separators alone are the format's to judge.
  return census.items >= shape.several || 2 * census.words_of_data > census.words;
}

IsData several_items(DataShape shape) {
  return [shape = std::move(shape)](std::string_view line) {
    return census_of(line, shape).items >= shape.several;
  };
}

void drop_title(std::vector<Line>& lines, const IsData& is_data) {
  const auto end = lines.begin() + std::min(most_lines_of_talk + 1, std::ssize(lines));
  const auto first =
      std::find_if(lines.begin(), end, [&](const Line& line) { return is_data(line.text); });
  if (first != end) lines.erase(lines.begin(), first);
}

void drop_talk(std::vector<Line>& lines, const IsData& is_data) {
  for (int end = 0; end < 2; ++end) {
    drop_title(lines, is_data);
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
