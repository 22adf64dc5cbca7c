#include "hexwright/terra/bots/sitting.hpp"

#include <fmt/format.h>

#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/rules/payment.hpp"
#include "hexwright/terra/rules/queries.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra::bots {
namespace {

using rules::Action;
using rules::Phase;
using rules::Verb;

/// Whether the player who took the action has more to do before a record could stop.
bool goes_on(const Game& game, Seat seat, const Action& action) {
  if (game.current != seat || rules::next_to_decide(game) != seat) return false;
  if (game.phase == Phase::first_colours) return true;
  const bool prepares =
      is_payment(action) || action.verb() == Verb::connect || action.verb() == Verb::take_town;
  return game.phase == Phase::turns && (game.turn.started || prepares);
}

/// An offer to full bowls, or spades that can change no hex.
std::optional<Move> forced_move(const Game& game, Seat seat) {
  if (game.phase == Phase::turns && game.turn.started) return std::nullopt;
  const std::vector<Move> moves = legal_moves(game);
  const bool is_empty_offer =
      !game.offers.empty() && rules::leech_gain(game.players[seat], game.offers[0].power) == 0;
  const bool is_waiver = moves.size() == 1 && moves[0][0].verb() == Verb::waive;
  return is_empty_offer || is_waiver ? std::optional(moves.back()) : std::nullopt;
}

}  // namespace

rules::History Sitting::settled_history() const {
  rules::History before = history;
  before.deeds.resize(settled);
  return before;
}

Sitting after_commands(const rules::Land& land, const rules::History& history,
                       const std::vector<std::string>& commands, const text::Place& place) {
  Sitting sitting{history};
  std::vector<rules::Deed>& deeds = sitting.history.deeds;
  Game game = end_of(land, history);
  std::optional<Seat> seat = come_to_decision(game, &deeds);
  sitting.settled = deeds.size();
  for (const std::string& command : commands) {
    if (!seat) throw text::InputError("the game is over", place);
    const std::optional<Action> action = read_command(command, game, *seat, place);
    if (!action) continue;
    if (const rules::Fault fault = apply(game, *seat, *action); failed(fault)) {
      throw text::InputError(fmt::format("the {} cannot {}: {}",
                                         rules::faction_titles[game.players[*seat].faction->id],
                                         text::in_quotes(command), rule_broken(fault)),
                             place);
    }
    deeds.push_back({*seat, *action});
    if (goes_on(game, *seat, *action)) continue;
    seat = come_to_decision(game, &deeds);
    sitting.settled = deeds.size();
  }
  return sitting;
}

void let_bots_reply(Sitting& sitting, const rules::Land& land, Factions people, Skill skill,
                    std::uint64_t seed) {
  std::vector<rules::Deed>& deeds = sitting.history.deeds;
  if (sitting.settled < deeds.size()) return;
  Game game = end_of(land, sitting.history);
  check_first_sites(game);
  // After Undo, the same move gets the same reply.
  Bot bot(skill, trained_network(), search::seed_of_game(seed, deeds.size()));
  const auto choose = [&](const Game& now, Seat seat) {
    return people.has(now.players[seat].faction->id) ? forced_move(now, seat)
                                                     : std::optional(bot.choose(now, seat));
  };
  play_out(game, choose, &deeds);
  sitting.settled = deeds.size();
}

}  // namespace hexwright::terra::bots
