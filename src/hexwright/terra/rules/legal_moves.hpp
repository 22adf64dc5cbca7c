// What the player who decides next may do, as a list that no judge has a part in.
//
// A move is one choice, with the burning and converting that its price needs. Most turns are one
// move and `done`. What an action earns, such as a favour or a town tile, is the next choice of the
// same player. No chain of listed moves comes to a dead end.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/terra/rules/referee.hpp"

namespace hexwright::terra::rules {

/// Bots also keep a whole turn in one. The longest, with three towns and a step back on every track
/// before each, fits.
using Move = ShortList<Action, 40>;

enum class Scope : std::uint8_t {
  /// Chains of these make every turn that the rules allow: there are single conversions, every
  /// colour that spades can make, and the lesser spaces for a priest.
  every,
  /// What a search should try. Spades go towards home, and a hex is left without its dwelling only
  /// if that cannot be paid for, or to keep a rival from it.
  sensible
};

/// Someone must be next to decide. `moves` is cleared, and then has at least one.
void list_moves(const Game& game, Scope scope, std::vector<Move>& moves);
std::vector<Move> legal_moves(const Game& game, Scope scope = Scope::every);

/// Whether the player whose turn it is has begun an action, and cannot yet begin another.
bool is_mid_action(const Game& game);

/// Plays a move that was listed for this position.
void make_move(Game& game, Seat seat, const Move& move);

/// Throws for what can only be a bug.
[[noreturn]] void fail_listed_move(const Game& game, Seat seat, Fault fault);

/// Takes the automatic steps, and gives the seat that then decides; nobody at the end of the game.
/// `deeds`, if given, gains those steps.
std::optional<Seat> come_to_decision(Game& game, std::vector<Deed>* deeds = nullptr);

/// The chains of `depth` moves, or of fewer that end the game. As in chess, the count shows at once
/// whether a change has lost or added a move.
std::uint64_t perft(Game game, int depth, Scope scope = Scope::every);

}  // namespace hexwright::terra::rules
