#include "hexwright/ti4/formats/links.hpp"

#include <algorithm>

#include "hexwright/text/encoding.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/galaxy.hpp"

namespace hexwright::ti4 {
namespace {

/// The decoded value of a parameter such as "tiles="; empty if the line has none.
std::string parameter_value(std::string_view line, const std::string& name) {
  const std::string lower = " " + text::to_lower(line);
  std::size_t start = std::string::npos;
  for (const char before : {'?', '&', '#', ';', ' '}) {
    if (start == std::string::npos) start = lower.find(before + name);
  }
  if (start == std::string::npos) return "";

  const std::string_view rest = line.substr(start + name.size());
  constexpr std::string_view enders = "&#\"'<>)] ";
  std::size_t end = rest.find_first_of(enders);
  // Some chats put a space after each comma.
  while (end != std::string_view::npos && end > 0 && rest.substr(end - 1, 2) == ", ") {
    end = rest.find_first_of(enders, end + 1);
  }
  std::string value(rest.substr(0, end));
  value.erase(value.find_last_not_of(".!?*") + 1);
  // Twice, for a link that has passed through a redirect.
  return text::percent_decode(text::percent_decode(value));
}

/// Its boards have names such as SixPlayersMediumMap.
std::optional<int> players_of_ultimate_board(const std::string& board) {
  constexpr Names<7> numbers{"two", "three", "four", "five", "six", "seven", "eight"};
  const auto index = named<int>(board.substr(0, board.find("players")), numbers);
  return index ? std::optional(min_players + *index) : std::nullopt;
}

Link read_ultimate_link(const text::Line& line, std::string tiles, bool is_pool,
                        const text::Source& source) {
  const std::string board = text::to_lower(parameter_value(line.text, "template="));
  if (board == "custommap") {
    throw text::InputError("a custom map of ti4ultimate.com lists its tiles in an order of its own",
                           source.at(line.number), "copy its Tabletop Simulator string there");
  }
  // A chat may leave the padding out of the link, or put a comma after it.
  tiles.erase(tiles.find_last_not_of("=,;") + 1);
  tiles.append((4 - tiles.size() % 4) % 4, '=');
  const auto words = text::from_base64(tiles);
  if (!words) {
    throw text::InputError("this link's tiles are cut short or changed", source.at(line.number),
                           "copy the whole link again");
  }
  return {.words = *words,
          .is_pool = is_pool,
          .players = players_of_ultimate_board(board),
          .line = line.number};
}

}  // namespace

std::optional<Link> find_link(const text::Line& line, const text::Source& source) {
  const std::string lower = text::to_lower(line.text);
  const bool is_pool = lower.find("tools/slice-generator") != std::string::npos;
  const bool is_ultimate = is_pool || lower.find("tools/map-generator") != std::string::npos;
  for (const std::string name : {"tiles=", "map="}) {
    std::string value = parameter_value(line.text, name);
    if (value.empty()) continue;
    if (is_ultimate) return read_ultimate_link(line, value, is_pool, source);
    std::replace(value.begin(), value.end(), '+', ' ');
    return Link{.words = value, .centre_first = name == "tiles=", .line = line.number};
  }
  return std::nullopt;
}

}  // namespace hexwright::ti4
