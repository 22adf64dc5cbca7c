#include "hexwright/terra/formats/write_map.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "hexwright/text/encoding.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

std::string joined_rows(const Map& map, std::string_view separator, std::string_view row_end) {
  std::string out;
  for (const std::string& row : letter_rows(map)) {
    out += fmt::format("{}{}", fmt::join(row, separator), row_end);
  }
  return out;
}

}  // namespace

std::vector<std::string> letter_rows(const Map& map) {
  std::vector<std::string> rows(map.board.rows);
  for (Hex hex = 0; hex < map.board.hexes(); ++hex) {
    rows[map.board.row_of(hex)] += terrain_letters[map.terrain[hex]];
  }
  return rows;
}

std::string to_bga(const Map& map) { return joined_rows(map, ",", "\n"); }

std::string to_snellman(const Map& map) {
  return (map.board.skewed ? ";\n" : "") + joined_rows(map, ",", ";\n");
}

std::string preview_link(const Map& map) {
  return fmt::format("https://terra.snellman.net/mapedit/#{}{}", map.board.skewed ? "." : "",
                     joined_rows(map, "", "."));
}

std::string snellman_id(const Map& map) {
  std::vector<std::string> words;
  if (map.board.skewed) words.emplace_back("E");
  for (Hex hex = 0; hex < map.board.hexes(); ++hex) {
    words.emplace_back(colour_words[map.terrain[hex]]);
    if (map.board.row_of(hex + 1) != map.board.row_of(hex)) words.emplace_back("E");
  }
  return text::sha1_hex(text::join(words, " "));
}

}  // namespace hexwright::terra
