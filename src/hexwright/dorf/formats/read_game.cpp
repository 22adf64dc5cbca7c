#include <fmt/format.h>

#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/nrbf.hpp"
#include "hexwright/dorf/rules/game.hpp"
#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {

std::string Quest::goal() const {
  if (kind == "flag") return "flag: close the group";
  if (kind == "unknown") return "a quest of an unknown kind, for " + with_commas(target);
  const std::string_view unit = kind == "forest" ? "trees" : kind;
  return fmt::format("{} {} {}{}", exact ? "exactly" : "at least", with_commas(target), unit,
                     kind == "rail" || kind == "river" ? " tiles" : "");
}

bool is_save(std::string_view bytes) { return nrbf::has_header(bytes); }

Game read_game(const text::Source& source) {
  if (is_save(source.bytes)) return read_save(source);
  try {
    return {.board = read_board(source)};
  } catch (const text::InputError&) {
    // A save that is empty, or damaged at its start, should not be blamed for being a bad board.
    const bool is_text = !source.bytes.empty() && source.bytes.find('\0') == std::string_view::npos;
    if (is_text || !text::to_lower(source.name).ends_with(".sav")) throw;
  }
  return read_save(source);
}

}  // namespace hexwright::dorf
