#include "hexwright/terra/bots/game_review.hpp"

#include <algorithm>

#include "hexwright/terra/rules/payment.hpp"

namespace hexwright::terra::bots {
namespace {

using rules::Action;
using rules::Verb;

bool is_answer(const Action& action) {
  return action.verb() == Verb::leech || action.verb() == Verb::decline;
}

/// Leaves the seat next to decide, if it can. An answer is then to the only offer.
void settle_for(Game& game, Seat seat, const Action& first, Ranker& ranker) {
  if (is_answer(first)) {
    const auto* answered = std::find_if(game.offers.begin(), game.offers.end(), [&](auto& offer) {
      return offer.to == seat && offer.from == first.what<Seat>() && offer.power == first.count();
    });
    if (answered != game.offers.end()) game.offers = decltype(game.offers)::of(*answered);
    return;
  }
  for (int index = game.offers.size() - 1; index >= 0; --index) {
    if (game.offers[index].to == seat) game.offers.erase(index);
  }
  while (!game.turn.started && !game.offers.empty()) {
    const Seat next = game.offers[0].to;
    make_move(game, next, ranker.first_thought(game, next));
  }
  // Whatever is still owed would be asked for before the move that was made.
  for (Seat each = 0; each < game.seats(); ++each) {
    Player& player = game.players[each];
    if (game.turn.started || (each == seat && first.verb() == Verb::step_up)) continue;
    if (each == seat && (first.verb() == Verb::buy_token || first.verb() == Verb::waive)) continue;
    player.single_steps = player.double_steps = player.token_offers = 0;
  }
}

std::optional<Decision> decision_in(const rules::Passage& passage, Ranker& ranker) {
  const auto decides = [](const rules::Deed& deed) {
    const Verb verb = deed.action.verb();
    return !is_payment(deed.action) && verb != Verb::end_turn && verb != Verb::drop_out;
  };
  if (passage.is_automatic() || std::none_of(passage.deeds.begin(), passage.deeds.end(), decides)) {
    return std::nullopt;
  }
  Decision decision{.seat = passage.seat(), .before = passage.before};
  settle_for(decision.before, decision.seat, passage.deeds.front().action, ranker);
  if (rules::next_to_decide(decision.before) != decision.seat) return std::nullopt;
  Game after = decision.before;
  for (const rules::Deed& deed : passage.deeds) {
    Game next = after;
    const rules::Fault fault = apply(next, deed.seat, deed.action);
    // A step or an answer from before the turn has been settled.
    if (fault == rules::Fault::not_owed || fault == rules::Fault::no_such_offer) continue;
    if (failed(fault) || decision.played.full()) return std::nullopt;
    after = next;
    decision.played.push_back(deed.action);
  }
  return decision.played.empty() ? std::nullopt : std::optional(decision);
}

bool is_same(const Move& one, const Move& other) {
  return std::equal(one.begin(), one.end(), other.begin(), other.end());
}

}  // namespace

std::vector<Decision> decisions_of(const Replay& record) {
  std::vector<Decision> decisions;
  Ranker ranker(trained_network());
  int count = 0;
  for_each_passage(record.land, record.history, [&](const rules::Passage& passage) {
    std::optional<Decision> decision = decision_in(passage, ranker);
    if (decision) {
      decision->row = record.rows_of_deeds[passage.deeds.data() - record.history.deeds.data()];
      decision->passage = count;
      decision->expected = expected_vp(passage.after, ranker.appraiser);
      decisions.push_back(std::move(*decision));
    }
    ++count;
  });
  return decisions;
}

Verdict judge(const Decision& decision) {
  constexpr std::ptrdiff_t most_searched = 5;
  constexpr int estimates = 18'000;
  const Game& game = decision.before;
  const Seat seat = decision.seat;
  Ranker ranker(trained_network());
  const std::vector<Candidate> all = distinct_moves(game, seat, ranker);
  std::vector<Candidate> searched(all.begin(),
                                  all.begin() + std::min(most_searched, std::ssize(all)));
  search_among(searched, game, seat, estimates, ranker);
  const auto best = std::find_if(all.begin(), all.end(), [&](const Candidate& each) {
    return is_same(each.move, searched.front().move);
  });
  const rules::TriedMove played(game, seat, decision.played);
  const bool is_turn = decision.played[decision.played.size() - 1].verb() == Verb::end_turn;
  if (is_same(best->move, decision.played) ||
      (is_turn &&
       have_same_gist(played.after(), rules::TriedMove(game, seat, best->move).after(), seat))) {
    return {};
  }

  // The winner of one search is flattered by it, so the two are set side by side in another.
  std::vector<Candidate> pair{*best,
                              {decision.played, ranker.appraiser.final_vp(played.after(), seat),
                               ranker.appraiser.rivals_vp(played.after(), seat)}};
  search_among(pair, game, seat, estimates, ranker);
  const Value cost = pair[0].worth() - pair[1].worth();
  if (cost <= 0 || !is_same(pair[0].move, best->move)) return {};
  return {cost, static_cast<int>(best - all.begin())};
}

std::optional<Move> better_move(const Decision& decision, int place) {
  Ranker ranker(trained_network());
  const std::vector<Candidate> all = distinct_moves(decision.before, decision.seat, ranker);
  return place >= 0 && place < std::ssize(all) ? std::optional(all[place].move) : std::nullopt;
}

}  // namespace hexwright::terra::bots
