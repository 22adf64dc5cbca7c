#include "hexwright/dorf/formats/plan_text.hpp"

#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/rules/turn.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {

Plan read_plan(const std::vector<std::string>& moves, const Board& board,
               const std::vector<Tile>& hand, const text::Place& place) {
  if (moves.empty()) return {};
  Board played = board;
  Plan plan;
  for (const std::string& move : moves) {
    const auto misfit = [&] {
      return text::InputError(text::in_quotes(move) + " is not a move for its tile of the hand",
                              place, "leave the plan out to get a new one");
    };
    if (plan.size() == hand.size()) throw misfit();
    const Tile& held = hand[plan.size()];
    if (move == "-") {
      if (has_valid_move(played, held)) throw misfit();
      plan.emplace_back();
      continue;
    }
    const Placement placement =
        read_board({.bytes = move, .field = place.field}).placements().front();
    if (placement.tile.form() != held.form()) throw misfit();
    check_addition(played, placement, place);
    played.place(placement);
    plan.emplace_back(placement);
  }
  return plan;
}

}  // namespace hexwright::dorf
