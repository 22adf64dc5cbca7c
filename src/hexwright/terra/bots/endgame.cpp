#include "hexwright/terra/bots/endgame.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "hexwright/terra/bots/hash.hpp"

namespace hexwright::terra::bots {
namespace {

/// Of all that the player's turns can change, between two of them.
std::uint64_t hash_between_turns(const Game& game, const Player& player) {
  Hash hash{game.layout};
  hash.add(player.vp, player.coins, player.workers, player.priests, player.priests_placed,
           player.keys, player.shipping, player.digging, player.jump, player.bowls.first,
           player.bowls.second, player.bowls.third, player.single_steps, player.token_offers,
           player.home, player.favours.bits(), player.used.bits(), game.used.bits(),
           player.unlocked.bits());
  for (const rules::Track track : rules::all_tracks) {
    hash.add(player.cults[track], game.priest_spaces_taken[track].bits());
  }
  for (const auto left : game.towns_left) hash.add(left);
  for (const Player& each : game.players) hash.add(each.bowls.spendable());
  return hash.value;
}

class Solver {
 public:
  Solver(Seat seat, int budget, Appraiser& appraiser)
      : seat_(seat), budget_(budget), appraiser_(appraiser) {}

  /// The player is next to decide. Nothing once the budget is spent.
  std::optional<Candidate> best_move(const Game& game) {
    std::optional<Candidate> best;
    for (const Move& move : legal_moves(game, rules::Scope::sensible)) {
      Game next = game;
      make_move(next, seat_, move);
      const std::optional<Ending> ending = best_ending(next);
      if (!ending) return std::nullopt;
      if (!best || ending->vp - ending->rivals > best->worth()) {
        best = {move, ending->vp, ending->rivals};
      }
    }
    return best;
  }

 private:
  struct Ending {
    Value vp = 0;
    Value rivals = 0;
  };

  std::optional<Ending> best_ending(Game& game) {
    if (--budget_ < 0) return std::nullopt;
    if (game.phase > rules::Phase::turns) {
      return Ending{appraiser_.final_vp(game, seat_), appraiser_.rivals_vp(game, seat_)};
    }
    for (Seat next = 0; (next = rules::next_to_decide(game).value_or(seat_)) != seat_;) {
      make_move(game, next, legal_moves(game, rules::Scope::sensible).back());
    }
    const bool is_between = !game.turn.started;
    const std::uint64_t hash = is_between ? hash_between_turns(game, game.players[seat_]) : 0;
    if (const auto known = known_.find(hash); is_between && known != known_.end()) {
      return known->second;
    }
    const std::optional<Candidate> best = best_move(game);
    if (!best) return std::nullopt;
    const Ending ending{best->vp, best->rivals};
    if (is_between) known_.emplace(hash, ending);
    return ending;
  }

  Seat seat_;
  int budget_;
  Appraiser& appraiser_;
  std::unordered_map<std::uint64_t, Ending> known_;
};

}  // namespace

bool solve_endgame(const Game& game, Seat seat, int budget, Appraiser& appraiser,
                   std::vector<Candidate>& best) {
  const auto playing = std::count_if(game.players.begin(), game.players.end(),
                                     [](const Player& each) { return !each.passed; });
  if (game.round < rules::last_round || playing != 1 || game.players[seat].passed) return false;
  const std::optional<Candidate> found = Solver(seat, budget, appraiser).best_move(game);
  if (found) best = {*found};
  return found.has_value();
}

}  // namespace hexwright::terra::bots
