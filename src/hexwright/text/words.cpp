#include "hexwright/text/words.hpp"

#include <fast_float/fast_float.h>

#include <charconv>
#include <cmath>

#include "hexwright/text/encoding.hpp"

namespace hexwright::text {
namespace {

/// Includes the marks that reverse the direction of the text around them.
constexpr bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

std::string shift_letters(std::string_view word, char from, char to) {
  std::string out(word);
  for (char& c : out) {
    if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
  }
  return out;
}

std::string_view without_plus(std::string_view number) {
  return number.substr(number.starts_with('+') && !number.starts_with("+-") ? 1 : 0);
}

}  // namespace

std::string to_lower(std::string_view word) { return shift_letters(word, 'A', 'a'); }
std::string to_upper(std::string_view word) { return shift_letters(word, 'a', 'A'); }

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string join(const std::vector<std::string>& words, std::string_view separator) {
  std::string out;
  for (const auto& word : words) {
    if (&word != words.data()) out += separator;
    out += word;
  }
  return out;
}

std::string list_of(const std::vector<std::string>& words, std::string_view conjunction) {
  if (words.size() < 2) return join(words, "");
  return join({words.begin(), words.end() - 1}, ", ") + " " + std::string(conjunction) + " " +
         words.back();
}

std::string count_of(std::int64_t count, std::string_view singular, std::string_view plural) {
  const std::string number = std::to_string(count) + " ";
  if (count == 1) return number + std::string(singular);
  return number + (plural.empty() ? std::string(singular) + "s" : std::string(plural));
}

std::optional<std::int64_t> parse_integer(std::string_view word) {
  word = without_plus(word);
  std::int64_t value = 0;
  const char* const first = word.data();
  const char* const last = first + word.size();
  const auto result = std::from_chars(first, last, value);
  if (result.ec != std::errc{} || result.ptr != last) return std::nullopt;
  return value;
}

std::optional<double> parse_decimal(std::string_view word) {
  word = without_plus(word);
  double value = 0;
  const char* const first = word.data();
  const char* const last = first + word.size();
  const auto result = fast_float::from_chars(first, last, value, fast_float::chars_format::fixed);
  if (result.ec != std::errc{} || result.ptr != last || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string printable(std::string_view text) {
  std::u32string characters = characters_of(text);
  for (char32_t& c : characters) {
    if (is_control(c)) c = c == '\t' || c == '\n' || c == '\r' ? U' ' : U'\uFFFD';
  }
  return utf8_of(characters);
}

std::string first_characters(std::string_view text, std::size_t count) {
  constexpr std::size_t most_bytes_in_a_character = 4;
  return utf8_of(characters_of(text.substr(0, count * most_bytes_in_a_character)).substr(0, count));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  const std::string shown = first_characters(text, longest);
  return "'" + printable(shown) + (shown == first_characters(text, longest + 1) ? "'" : "...'");
}

std::string percent_decode(std::string_view text) {
  std::string out;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '%' && i + 2 < text.size()) {
      unsigned byte = 0;
      const char* const first = &text[i + 1];
      if (std::from_chars(first, first + 2, byte, 16).ptr == first + 2) {
        out += static_cast<char>(byte);
        i += 2;
        continue;
      }
    }
    out += text[i];
  }
  return out;
}

}  // namespace hexwright::text
