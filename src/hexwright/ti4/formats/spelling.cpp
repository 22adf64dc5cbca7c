#include "hexwright/ti4/formats/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/lanes.hpp"

namespace hexwright::ti4 {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view tile_separators = " ,;|[]()'\"";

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

/// The tile to which `tool` gives an id in lower case.
Tile find_foreign(const std::string& id, std::string ToolIds::* tool, const Catalogue& catalogue) {
  if (id.empty()) return nullptr;
  for (const Tile tile : catalogue.tiles()) {
    if (tile->ids.*tool == id) return tile;
  }
  for (const Faction* faction : catalogue.factions()) {
    for (const Tile home : faction->homes) {
      if (home->ids.*tool == id) return home;
    }
  }
  return nullptr;
}

/// Takes a tile's id off the front of a word in capitals; null if it starts with none.
Tile take_tile(std::string_view& rest, const Lexicon& lexicon) {
  const Catalogue& catalogue = lexicon.catalogue;
  if (rest.starts_with('D') || rest.ends_with("NEW")) {
    return find_in_any_dialect(std::exchange(rest, {}), catalogue);
  }
  while (rest.starts_with('0')) rest.remove_prefix(1);
  const std::size_t digits = std::min(rest.find_first_not_of(decimal_digits), rest.size());
  const std::string number(rest.substr(0, digits));
  rest.remove_prefix(digits);
  if (rest.starts_with('A') || rest.starts_with('B')) {
    const char side = rest.front();
    rest.remove_prefix(1);
    // AsyncTI4 names the two faces of the nexus.
    return catalogue.find(number == "82" ? number : number + side);
  }
  const Tile labs =
      lexicon.author == Author::lab ? find_foreign(number, &ToolIds::lab, catalogue) : nullptr;
  return labs != nullptr ? labs : find_in_any_dialect(number == "96" ? "96A" : number, catalogue);
}

/// Board Game Arena has the base game's tiles, and numbers each lane in each of its turns.
std::string from_board_game_arena(std::string_view word, const text::Place& place) {
  constexpr int first_lane = 52;
  constexpr int first_turned_lane = 78;
  constexpr Names<6> lanes{"83A0", "84A0", "85A0", "86A0", "87A0", "88A0"};
  constexpr Names<6> turned_lanes{"84A3", "83A3", "85A3", "86A3", "88A3", "87A3"};
  const std::int64_t number = text::parse_integer(word).value_or(std::numeric_limits<int>::max());
  if (number < first_lane) return std::string(word);
  if (number < first_lane + 6) return std::string(lanes[number - first_lane]);
  if (number >= first_turned_lane && number < first_turned_lane + 6) {
    return std::string(turned_lanes[number - first_turned_lane]);
  }
  throw text::InputError(text::in_quotes(word) + " is not a known id of Board Game Arena", place,
                         "it has tiles up to 51, and the lanes 52 to 57 and 78 to 83");
}

Word read_tile_word(std::string_view capitals, std::string_view typed, const text::Place& place,
                    const Lexicon& lexicon) {
  std::string_view rest = capitals;
  const Tile tile = take_tile(rest, lexicon);
  if (tile == nullptr && lexicon.catalogue.find(std::string(capitals) + "A") != nullptr) {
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
                           "use a tile's number, a hyperlane such as 83A2, 0 for a home or -1 for "
                           "a hole; a group's own tiles need `tiles`");
  }
  const Tile labs = lexicon.author
                        ? nullptr
                        : find_foreign(std::string(capitals), &ToolIds::lab, lexicon.catalogue);
  return {.cell = {usual_kind(*tile), tile, is_lane ? *turns : 0},
          .dashed = rest.starts_with('-'),
          .in_lab = labs == tile ? nullptr : labs};
}

Word read_bare_word(std::string_view typed, const text::Place& place, const Lexicon& lexicon) {
  const std::string word =
      lexicon.author == Author::bga ? from_board_game_arena(typed, place) : text::to_upper(typed);
  if (is_one_of(word, {"-1", "X"})) return {};
  if (is_one_of(word, {"_", "0B", "0R", "0GRAY"})) return {.sense = Word::Sense::unfilled};
  if (is_one_of(word, {"0", "00", "000"})) return {{Kind::home}, Word::Sense::zero};
  const bool is_seat =
      word.starts_with('H') && word.size() <= 2 && (word == "H" || is_number(word.substr(1)));
  if (word == "0G" || is_seat) return {{Kind::home}};
  return read_tile_word(word, typed, place, lexicon);
}

std::string id_in(const System& tile, Dialect dialect) {
  const bool as_async =
      dialect == Dialect::async || (dialect == Dialect::exact && tile.back == Back::green);
  if (as_async && !tile.ids.async.empty()) return tile.ids.async;
  if (dialect == Dialect::async && tile.id == "82") return "82a";
  if (dialect != Dialect::keeganw) return tile.id;
  if (tile.number == 96) return "96";
  return tile.ids.keeganw.empty() ? tile.id : tile.ids.keeganw;
}

}  // namespace

Word read_word(std::string_view word, const text::Place& place, const Lexicon& lexicon) {
  const bool braced = word.size() > 2 && word.starts_with('{') && word.ends_with('}');
  Word read =
      read_bare_word(braced ? text::trim(word.substr(1, word.size() - 2)) : word, place, lexicon);
  read.braced = braced;
  return read;
}

Tile read_tile(std::string_view word, const text::Place& place, const Lexicon& lexicon) {
  const std::string capitals = text::to_upper(word);
  std::string_view rest = capitals;
  const Tile tile = take_tile(rest, lexicon);
  if (tile != nullptr && rest.empty()) return tile;
  throw text::InputError(text::in_quotes(word) + " is not a tile", place,
                         "use the number printed on it, such as 26");
}

Tile find_in_any_dialect(std::string_view id, const Catalogue& catalogue) {
  Tile tile = catalogue.find(id);
  for (const auto tool : {&ToolIds::async, &ToolIds::keeganw, &ToolIds::lab}) {
    if (tile == nullptr) tile = find_foreign(text::to_lower(id), tool, catalogue);
  }
  return tile;
}

std::string spell_cell(const Cell& cell, Dialect dialect) {
  if (cell.kind == Kind::hole) return "-1";
  if (cell.tile == nullptr) return dialect == Dialect::async ? "0g" : "0";
  const bool lacks_late_lanes = dialect == Dialect::async || dialect == Dialect::keeganw;
  std::string word = id_in(lacks_late_lanes ? *best_known_twin(cell.tile) : *cell.tile, dialect);
  if (cell.kind == Kind::lane) {
    word += (dialect == Dialect::keeganw ? "-" : "") + std::to_string(cell.turns);
  }
  if (dialect != Dialect::async) return word;
  return word.size() == 1 ? "0" + word : text::to_lower(word);
}

bool resembles_tile(std::string_view word) {
  const std::string lower = text::to_lower(word);
  const auto count = [&](char first, char last) {
    return std::count_if(lower.begin(), lower.end(),
                         [&](char c) { return c >= first && c <= last; });
  };
  return is_one_of(lower, {"x", "_"}) || (lower.ends_with("new") && count('0', '9') == 2) ||
         count('0', '9') >= std::max<std::ptrdiff_t>(count('a', 'z'), 1);
}

text::DataShape tile_words(int several) {
  return {.items_in = resembles_tile, .several = several, .separators = tile_separators};
}

bool resembles_tiles(std::string_view line) {
  constexpr int too_many_for_a_title = 4;
  return !split_tiles(line).empty() && text::holds_data(line, tile_words(too_many_for_a_title));
}

std::vector<text::Token> split_tiles(std::string_view line) {
  std::vector<text::Token> tokens;
  std::size_t start = line.find_first_not_of(tile_separators);
  while (start != std::string_view::npos) {
    // A centre in braces may hold spaces, and need not have one after it.
    const std::size_t brace =
        line[start] == '{' ? line.substr(start, 12).find('}') : std::string_view::npos;
    const std::size_t end = brace != std::string_view::npos
                                ? start + brace + 1
                                : std::min(line.find_first_of(tile_separators, start), line.size());
    tokens.push_back({line.substr(start, end - start), static_cast<int>(start) + 1});
    start = line.find_first_not_of(tile_separators, end);
  }
  return tokens;
}

}  // namespace hexwright::ti4
