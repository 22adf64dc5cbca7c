// Hexwright's own file for a whole game: the counters, the hand, and each tile with its segments
// and its quest. docs/dorf-reference.md defines it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/dorf/rules/game.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::dorf {

/// A tile as edges (RRDGGR) or as segments (R015:1+D2:1), and then any quest: @D30+ for at least 30
/// houses, @D=30 for exactly 30, @Dflag for a flag, and @D for a quest tile with no open quest.
Piece read_piece(std::string_view word, const text::Place& place);

/// What `read_piece` reads. Guessed segments are written as edges, if they are still as guessed.
std::string write_piece(const Piece& piece);

/// By the line that names it, whatever its version.
bool is_game_file(const text::Source& source);

Game read_game_file(const text::Source& source);

/// The game must have its groups. `comments` go under the first line.
std::string write_game_file(const Game& game, std::string_view comments = {});

/// Each on a line of its own, so that an edit of the file need not lose them. A title or a remark
/// becomes one too.
std::string comments_in(const text::Source& source);

/// Refuses too many open quests, and warns of those that have ended by our count.
void check_quests(Game& game, const text::Place& place);

/// "the tile at 1,0", "the tiles at 1,0 and 2,0".
std::string positions_in_words(const std::vector<Axial>& positions);

}  // namespace hexwright::dorf
