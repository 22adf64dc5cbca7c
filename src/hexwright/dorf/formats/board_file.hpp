// Dorfperfekt's board file, which is ours too, and lists of tiles.
//
// A board is one tile a line, in the order placed: its edges as they lie, then a and b.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/dorf/rules/board.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::dorf {

/// Of any text that holds tiles: room for the most tiles, each with a comment.
inline constexpr std::size_t max_text_bytes = std::size_t{128} << 20;

text::InputError too_many_tiles(const text::Place& place);

/// The lines of a text with up to `max_tiles` tiles, `other_lines` more, and any talk round them.
std::vector<text::Line> read_tile_lines(const text::Source& source, const text::IsData& is_data,
                                        std::size_t other_lines = 0,
                                        std::size_t longest_line = 10'000);

/// Refuses a board of scattered tiles, whose open positions would take far too much time and
/// memory.
void check_spread(const Board& board, const text::Source& source);

/// Six letters in either case, or one for six alike.
Tile read_tile(std::string_view word, const text::Place& place);

/// One tile a line, or several.
std::vector<Tile> read_tiles(const text::Source& source);

/// Refuses a board with no tile, a repeated position or an illegal pair.
Board read_board(const text::Source& source);

/// In exactly the form that Dorfperfekt accepts.
std::string write_board(const Board& board);

/// A board file that can be changed and written again without the loss of its title or comments.
/// Its tiles are written as `write_board` writes them.
class BoardFile {
 public:
  explicit BoardFile(const text::Source& source);

  [[nodiscard]] const Board& board() const { return board_; }

  /// These check the change first.
  void add(const Placement& placement, const text::Place& place);
  void remove(Axial at, const text::Place& place);

  [[nodiscard]] bool has_notes() const { return !notes_.empty(); }
  [[nodiscard]] std::string text() const;

 private:
  struct Note {
    int tiles_before = 0;
    bool ends_tile_line = false;
    std::string text;
  };

  Board board_;
  std::vector<Note> notes_;
};

/// These throw InputError, with `place` as its place, where the game would not allow the change.
void check_addition(const Board& board, const Placement& placement, const text::Place& place);
void check_removal(const Board& board, Axial at, const text::Place& place);

/// Why a tile cannot go there, as a clause; nothing if it can.
std::optional<std::string> objection_to(const Board& board, const Placement& placement);

}  // namespace hexwright::dorf
