#include "hexwright/text/lines.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "hexwright/text/encoding.hpp"
#include "hexwright/text/markup.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::text {
namespace {

/// What a word processor or a chat meant by a character; nothing for an invisible one.
std::optional<char32_t> plain_character(char32_t c) {
  if (c >= 0x20 && c < 0x7F) return c;
  if (c == '\t' || c == '\f' || c == '\v' || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) ||
      c == 0x202F || c == 0x205F || c == 0x3000) {
    return U' ';
  }
  if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212) return U'-';
  if (c == 0x2018 || c == 0x2019) return U'\'';
  if (c == 0x201C || c == 0x201D) return U'"';
  if (c >= 0xFF01 && c <= 0xFF5E) return c - 0xFF01 + U'!';  // Full-width forms.
  if (c == 0x1A || c == 0xAD || (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0xFEFF) {
    return std::nullopt;
  }
  return c;
}

std::string plain_line(std::string_view typed) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  std::string line(typed.begin(), std::find_if_not(typed.begin(), typed.end(), is_plain));
  if (line.size() == typed.size()) return line;
  std::u32string rest;
  for (const char32_t c : characters_of(typed.substr(line.size()))) {
    if (const auto plain = plain_character(c)) rest += *plain;
  }
  return line + utf8_of(rest);
}

/// "#4: ..." numbers an item of a list, where the item is data. "#4 ..." may, or may be a comment.
void strip_item_number(std::string& line, const IsData& is_data, const Source& source, int number) {
  const std::size_t start = line.find_first_not_of(" \"");
  if (start == std::string::npos || line[start] != '#') return;
  const std::size_t end = line.find_first_not_of("0123456789", start + 1);
  const bool is_numbered = end == start + 2 || end == start + 3;
  if (!is_numbered || std::string_view(":.) ").find(line[end]) == std::string_view::npos ||
      !is_data(std::string_view(line).substr(end + 1))) {
    return;
  }
  if (line[end] == ' ') {
    throw InputError("this line may be a numbered item, or a comment", source.at(number),
                     "put a colon after the number, or a space after the #");
  }
  line.replace(start, end + 1 - start, end + 1 - start, ' ');
}

void strip_comment(std::string& line, Notes notes) {
  const auto content = trim(line);
  const bool is_note = content.starts_with("##") || content.starts_with("\"##");
  if (starts_with_cell_error(content) || (is_note && notes == Notes::kept)) return;
  if (content.starts_with('#') || content.starts_with("//") || content.starts_with("\"#")) {
    line.clear();
  }
  line.resize(std::min({line.size(), line.find(" # "), line.find(" // ")}));
}

/// A lone ';' is not an empty row: it marks a skewed Terra Mystica map.
bool is_blank(std::string_view line) {
  return line.find_first_not_of(" ,;\"") == std::string_view::npos && trim(line) != ";";
}

/// A longer word after a fence could be data, such as a tile.
bool names_language(std::string_view tag) {
  const bool short_word = tag.size() <= 5 && tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz") ==
                                                 std::string_view::npos;
  return short_word || tag == "plaintext" || tag == "markdown" || tag == "python" ||
         tag == "console";
}

/// Whether a line is a fence, such as ``` or ```text. Backticks that share a line with the data
/// are blanked. Tildes are no fence: they stand for water.
bool strip_fence(std::string& line) {
  const auto content = trim(line);
  if (!content.starts_with('`') && !content.ends_with('`')) return false;
  if (content.starts_with("```")) {
    const auto tag = trim(content.substr(std::min(content.find_first_not_of('`'), content.size())));
    if (names_language(tag)) return true;
  }
  std::replace(line.begin(), line.end(), '`', ' ');
  return false;
}

/// Where a message has one fenced block, the rest of it is talk.
void keep_fenced(std::vector<Line>& lines, const std::vector<int>& fences, const Source& source,
                 const IsData& is_data) {
  if (fences.size() > 2) {
    throw InputError("a second code block starts here", source.at(fences[2]),
                     "give one block at a time");
  }
  if (fences.size() < 2) return;
  const auto is_outside = [&](const Line& line) {
    return line.number < fences.front() || line.number > fences.back();
  };
  for (const Line& line : lines) {
    if (!is_outside(line) || !is_data(line.text)) continue;
    throw InputError("this line holds data, but is outside the code block", source.at(line.number),
                     "move it into the block, or start it with #");
  }
  std::erase_if(lines, is_outside);
}

}  // namespace

std::string_view take_line(std::string_view& rest) {
  constexpr std::array<std::string_view, 6> ends{"\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"};
  for (std::size_t at = 0; at < rest.size(); ++at) {
    if (rest[at] >= ' ' && rest[at] <= '~') continue;
    for (const std::string_view end : ends) {
      if (!rest.substr(at).starts_with(end)) continue;
      return std::exchange(rest, rest.substr(at + end.size())).substr(0, at);
    }
  }
  return std::exchange(rest, {});
}

std::vector<Line> read_data(const Source& source, const IsData& is_data, const Limits& limits,
                            Notes notes) {
  if (source.bytes.size() > limits.bytes) {
    throw InputError("the text is too large", source.at(),
                     "the limit is " + std::to_string(limits.bytes) + " bytes");
  }
  std::string_view rest = as_utf8(source);
  std::vector<Line> lines;
  std::vector<int> fences;
  const Markup markup(rest);
  for (int number = 1; !rest.empty() && fences.size() <= 2; ++number) {
    std::string line = plain_line(take_line(rest));
    markup.blank(line);
    if (strip_fence(line)) {
      fences.push_back(number);
      continue;
    }
    strip_item_number(line, is_data, source, number);
    strip_comment(line, notes);
    if (is_blank(line)) continue;
    if (lines.size() == limits.lines) {
      throw InputError("the text has too many lines", source.at(number),
                       "the limit is " + std::to_string(limits.lines));
    }
    line.erase(line.find_last_not_of(' ') + 1);
    lines.push_back({number, std::move(line)});
  }
  keep_fenced(lines, fences, source, is_data);
  return lines;
}

std::vector<Line> read_lines(const Source& source, const Limits& limits, Notes notes) {
  return read_data(source, [](std::string_view) { return false; }, limits, notes);
}

std::vector<Token> split(std::string_view line, std::string_view separators) {
  const auto separates = [&](char c) {
    return c == '"' || std::find(separators.begin(), separators.end(), c) != separators.end();
  };
  std::vector<Token> tokens;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= line.size(); ++i) {
    if (i < line.size() && !separates(line[i])) continue;
    if (i > start) tokens.push_back({line.substr(start, i - start), static_cast<int>(start) + 1});
    start = i + 1;
  }
  return tokens;
}

}  // namespace hexwright::text
