#include "hexwright/terra/show/sites.hpp"

#include <fmt/format.h>

#include "hexwright/terra/show/report.hpp"

namespace hexwright::terra {
namespace {

/// Both sites were built for it.
constexpr Board usual_board;

}  // namespace

std::vector<std::string> arena_warnings(const Board& board) {
  if (board.width == usual_board.width && board.rows == usual_board.rows) return {};
  return {fmt::format("it is not known whether Board Game Arena takes a board of {}x{}",
                      board.width, board.rows)};
}

std::vector<std::string> preview_warnings(const Board& board) {
  std::vector<std::string> warnings;
  if (board.width > usual_board.width) {
    warnings.push_back(fmt::format(
        "terra.snellman.net garbles rows of more than {} hexes, and this map has rows of {}",
        usual_board.width, board.width));
  }
  if (board.rows > usual_board.rows) {
    warnings.push_back(fmt::format("terra.snellman.net shows only {} rows, and this map has {}",
                                   usual_board.rows, board.rows));
  }
  return warnings;
}

std::vector<std::string> export_warnings(const Board& board) {
  std::vector<std::string> warnings = preview_warnings(board);
  if (board.skewed) {
    warnings.emplace_back("terra.snellman.net letters a skewed map's rows from B, not from A");
  }
  return warnings;
}

std::vector<SiteAdvice> site_advice(const Map& map) {
  return {{"Board Game Arena", "bga",
           "Custom maps get played there, and are given as letters with commas, one row a line. "
           "No map from Hexwright has been tried there.",
           arena_warnings(map.board)},
          {"terra.snellman.net", "snellman",
           "The preview link opens its map editor, which needs a login. Only the site's keepers "
           "can save a map, so you must ask them before you can play on it.",
           export_warnings(map.board)}};
}

std::string site_advice_text(const Map& map) {
  std::string out;
  for (const SiteAdvice& each : site_advice(map)) {
    std::string words = fmt::format("{} (format {}). {}", each.site, each.format, each.advice);
    for (const std::string& warning : each.warnings) words += " Beware: " + warning + '.';
    out += bullet(words);
  }
  return out;
}

}  // namespace hexwright::terra
