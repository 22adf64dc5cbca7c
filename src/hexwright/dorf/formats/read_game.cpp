#include "hexwright/dorf/formats/read_game.hpp"

#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/formats/nrbf.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {

bool is_save(std::string_view bytes) { return nrbf::has_header(bytes); }

Game read_game(const text::Source& source) {
  if (is_save(source.bytes)) return read_save(source);
  try {
    if (is_game_file(source)) return read_game_file(source);
    return {.board = read_board(source)};
  } catch (const text::InputError&) {
    // A save that is empty, or damaged at its start, should not be blamed for being a bad board.
    const bool is_text = !source.bytes.empty() && source.bytes.find('\0') == std::string_view::npos;
    if (is_text || !text::to_lower(source.name).ends_with(".sav")) throw;
  }
  return read_save(source);
}

}  // namespace hexwright::dorf
