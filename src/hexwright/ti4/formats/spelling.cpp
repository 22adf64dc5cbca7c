#include "hexwright/ti4/formats/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool is_number(std::string_view word) {
  return !word.empty() && word.find_first_not_of(decimal_digits) == std::string_view::npos;
}

Kind usual_kind(const System& system) {
  switch (system.role) {
    case Role::home:
    case Role::gate:
    case Role::home_off_board:
      return Kind::home;
    case Role::off_board:
    case Role::fracture:
      return Kind::parked;
    case Role::hyperlane:
      return Kind::lane;
    default:
      return Kind::system;
  }
}

/// "2", "-2", "120" or ":120" as sixths of a circle.
std::optional<int> read_turns(std::string_view suffix) {
  if (suffix.empty()) return 0;
  if (suffix.front() == '-' || suffix.front() == ':') suffix.remove_prefix(1);
  const auto number = is_number(suffix) ? text::parse_integer(suffix) : std::nullopt;
  if (!number) return std::nullopt;
  if (*number < hex::sides) return static_cast<int>(*number);
  if (*number % 60 == 0 && *number <= 360) return static_cast<int>(*number / 60) % hex::sides;
  return std::nullopt;
}

/// Takes a tile's id off the front of a word in capitals; null if it starts with none.
Tile take_tile(std::string_view& rest) {
  while (rest.starts_with('0')) rest.remove_prefix(1);
  const std::size_t digits = std::min(rest.find_first_not_of(decimal_digits), rest.size());
  const std::string number(rest.substr(0, digits));
  rest.remove_prefix(digits);
  const bool has_side = rest.starts_with('A') || rest.starts_with('B');
  if (!has_side) return find_tile(number == "96" ? "96A" : number);
  const char side = rest.front();
  rest.remove_prefix(1);
  // AsyncTI4 names the two faces of the nexus.
  return find_tile(number == "82" ? number : number + side);
}

Word read_tile_word(std::string_view capitals, std::string_view typed, const text::Place& place) {
  std::string_view rest = capitals;
  const Tile tile = take_tile(rest);
  if (tile == nullptr && find_tile(std::string(capitals) + "A") != nullptr) {
    throw text::InputError(fmt::format("hyperlane {} names no side", capitals), place,
                           fmt::format("write the side and the turns, as in {}A2", capitals));
  }
  const auto turns = read_turns(rest);
  const bool is_lane = tile != nullptr && tile->role == Role::hyperlane;
  if (is_lane && !turns) {
    throw text::InputError(text::in_quotes(typed) + " is not a way to turn a hyperlane", place,
                           "use 0 to 5 turns, or 60 to 300 degrees, as in 83A2 or 83A120");
  }
  // ti4-lab can turn a system too, which changes nothing.
  if (tile == nullptr || (!is_lane && !rest.empty() && !(rest.starts_with(':') && turns))) {
    throw text::InputError(text::in_quotes(typed) + " is not a tile", place,
                           "use an official tile from 1 to 127, a hyperlane such as 83A2, 0 for a "
                           "home or -1 for a hole");
  }
  return {.cell = {usual_kind(*tile), tile, is_lane ? *turns : 0}, .dashed = rest.starts_with('-')};
}

Word read_bare_word(std::string_view typed, const text::Place& place) {
  const std::string word = text::to_upper(typed);
  if (is_one_of(word, {"-1", "X"})) return {};
  if (is_one_of(word, {"_", "0B", "0R", "0GRAY"})) return {.sense = Word::Sense::unfilled};
  if (is_one_of(word, {"0", "00", "000"})) return {{Kind::home}, Word::Sense::zero};
  const bool is_seat =
      word.starts_with('H') && word.size() <= 2 && (word == "H" || is_number(word.substr(1)));
  if (word == "0G" || is_seat) return {{Kind::home}};
  return read_tile_word(word, typed, place);
}

}  // namespace

Word read_word(std::string_view word, const text::Place& place) {
  const bool braced = word.size() > 2 && word.starts_with('{') && word.ends_with('}');
  Word read = read_bare_word(braced ? text::trim(word.substr(1, word.size() - 2)) : word, place);
  read.braced = braced;
  return read;
}

Tile read_tile(std::string_view word, const text::Place& place) {
  const std::string capitals = text::to_upper(word);
  std::string_view rest = capitals;
  const Tile tile = take_tile(rest);
  if (tile != nullptr && rest.empty()) return tile;
  throw text::InputError(text::in_quotes(word) + " is not a tile", place,
                         "use the number printed on it, such as 26");
}

std::string spell_cell(const Cell& cell, Dialect dialect) {
  if (cell.kind == Kind::hole) return "-1";
  if (cell.tile == nullptr) return dialect == Dialect::async ? "0g" : "0";
  std::string word = cell.tile->id;
  if (cell.kind == Kind::lane) {
    word += (dialect == Dialect::keeganw ? "-" : "") + std::to_string(cell.turns);
  }
  if (dialect != Dialect::async) return word;
  return word.size() == 1 ? "0" + word : text::to_lower(word);
}

bool resembles_tiles(std::string_view line) {
  const auto words = split_tiles(line);
  const auto resembles_tile = [](const text::Token& token) {
    const std::string word = text::to_lower(token.text);
    const auto count = [&](char first, char last) {
      return std::count_if(word.begin(), word.end(),
                           [&](char c) { return c >= first && c <= last; });
    };
    return is_one_of(word, {"x", "_"}) ||
           count('0', '9') >= std::max<std::ptrdiff_t>(count('a', 'z'), 1);
  };
  const auto alike = std::count_if(words.begin(), words.end(), resembles_tile);
  constexpr int too_many_for_a_title = 6;
  return 2 * static_cast<std::size_t>(alike) > words.size() || alike >= too_many_for_a_title;
}

std::vector<text::Token> split_tiles(std::string_view line) {
  constexpr std::string_view separators = " ,;|[]()'\"";
  std::vector<text::Token> tokens;
  std::size_t start = line.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    // A centre in braces may hold spaces, and need not have one after it.
    const std::size_t brace =
        line[start] == '{' ? line.substr(start, 12).find('}') : std::string_view::npos;
    const std::size_t end = brace != std::string_view::npos
                                ? start + brace + 1
                                : std::min(line.find_first_of(separators, start), line.size());
    tokens.push_back({line.substr(start, end - start), static_cast<int>(start) + 1});
    start = line.find_first_not_of(separators, end);
  }
  return tokens;
}

}  // namespace hexwright::ti4
