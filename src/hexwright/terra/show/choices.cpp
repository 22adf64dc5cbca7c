#include "hexwright/terra/show/choices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <tuple>

#include "hexwright/terra/rules/history.hpp"
#include "hexwright/terra/rules/payment.hpp"
#include "hexwright/terra/rules/queries.hpp"
#include "hexwright/terra/show/game_log.hpp"
#include "hexwright/terra/show/piece_words.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using rules::Goods;
using rules::Move;

bool has_verb(const Move& move, rules::Verb verb) {
  return std::any_of(move.begin(), move.end(), [&](auto& each) { return each.verb() == verb; });
}

/// What some actions take from a player and give, each counted apart.
struct Exchange {
  Goods paid;
  Goods gained;
  int tokens_paid = 0;
  int steps = 0;
  int power_offered = 0;

  void add(const rules::Player& before, const rules::Player& after) {
    const auto note = [](int change, int& lost, int& won) {
      (change < 0 ? lost : won) += std::abs(change);
    };
    note(after.coins - before.coins, paid.coins, gained.coins);
    note(after.workers - before.workers, paid.workers, gained.workers);
    note(after.priests - before.priests, paid.priests, gained.priests);
    note(after.vp - before.vp, paid.vp, gained.vp);
    const int tokens = before.bowls.tokens() - after.bowls.tokens();
    tokens_paid += std::max(tokens, 0);
    // A power that is spent goes back two bowls.
    const int room = after.bowls.room() - before.bowls.room();
    if (tokens == 0) (room > 0 ? paid : gained).power += room > 0 ? room / 2 : -room;
    for (const rules::Track track : rules::all_tracks) {
      steps += std::max(after.cults[track] - before.cults[track], 0);
    }
  }
};

std::string terms_of(const Exchange& exchange, const std::string& raising) {
  std::vector<std::string> price{goods_text(exchange.paid)};
  std::vector<std::string> gain{goods_text(exchange.gained)};
  if (exchange.tokens_paid > 0) {
    price.push_back(text::count_of(exchange.tokens_paid, "power token"));
  }
  if (exchange.steps > 0) gain.push_back(text::count_of(exchange.steps, "cult step"));
  std::vector<std::string> sentences;
  const auto add = [&](std::string_view verb, std::vector<std::string> parts) {
    std::erase(parts, "");
    if (!parts.empty()) {
      sentences.push_back(fmt::format("{} {}.", verb, text::join(parts, ", and ")));
    }
  };
  add("Costs", price);
  add("For that you", {raising});
  add("Gives", gain);
  if (exchange.power_offered > 0) {
    sentences.push_back(fmt::format("Offers neighbours {} power.", exchange.power_offered));
  }
  return text::join(sentences, " ");
}

ChoiceKind kind_of(const Move& deed, bool touches_hexes, const rules::Game& game) {
  using enum rules::Verb;
  if (touches_hexes) return ChoiceKind::hex;
  switch (deed[0].verb()) {
    case use:
    case connect:
      return ChoiceKind::action;
    case send_priest:
      return ChoiceKind::cult;
    case advance_shipping:
    case advance_digging:
      return ChoiceKind::advance;
    case pass:
      return game.round > 0 ? ChoiceKind::pass : ChoiceKind::answer;
    case end_turn:
      return ChoiceKind::end;
    case burn:
    case convert:
      return game.players[game.current].exchanges > 0 ? ChoiceKind::answer : ChoiceKind::trade;
    default:
      return ChoiceKind::answer;
  }
}

bool is_minor(const Move& deed, const rules::Game& game, const rules::Player& after) {
  using enum rules::Verb;
  const rules::Action& last = deed[deed.size() - 1];
  if (last.verb() == send_priest) return last.count() > 0;
  if (last.verb() == convert) return last.converted_to() == rules::Resource::vp;
  if (last.verb() == waive) return deed[0].verb() == use;
  if (last.verb() == use) return after.spades > 0;
  if (last.verb() == step_back) return game.turn.steps_down == 0;
  if (last.verb() != transform) return false;
  // With two spades, the second hex is dug before the dwelling is built.
  const bool goes_home = last.what<Terrain>() == after.home;
  if (deed.size() > 1) return !goes_home || after.spades == 0;
  const Terrain from = game.terrain[last.site()];
  return !goes_home && last.what<Terrain>() != towards_home(after, from, 1);
}

Choice choice_for(const rules::Game& game, rules::Seat seat, const Move& move) {
  // A trade alone is the deed, and not the raising of a price.
  const auto is_raising = [](const rules::Action& action) {
    return is_payment(action) || action == rules::Action::keep_priest();
  };
  const auto* first = std::find_if_not(move.begin(), move.end(), is_raising);
  if (first == move.end() || first->verb() == rules::Verb::waive) first = move.begin();
  Move raising;
  Move deed;
  for (const rules::Action& action : move) (&action < first ? raising : deed).push_back(action);

  const rules::TriedMove raised(game, seat, raising);
  Exchange exchange;
  rules::Game now = raised.after();
  for (const rules::Action& action : deed) {
    const rules::Player before = now.players[seat];
    make_move(now, seat, Move::of(action));
    exchange.add(before, now.players[seat]);
  }
  for (int index = game.offers.size(); index < now.offers.size(); ++index) {
    exchange.power_offered += now.offers[index].power;
  }
  const rules::TriedMove done(raised.after(), seat, deed);
  std::vector<Hex> hexes = hexes_touched(done.passage());
  const ChoiceKind kind = kind_of(deed, !hexes.empty(), game);
  std::string raising_words = raising.empty() ? "" : order_text(raised.passage());
  if (!raising.empty()) raising_words.replace(0, 1, text::to_lower(raising_words.substr(0, 1)));
  return {move,
          kind,
          is_minor(deed, game, now.players[seat]),
          std::move(hexes),
          order_text(done.passage()),
          kind == ChoiceKind::trade ? "" : terms_of(exchange, raising_words)};
}

/// What a rich player could do on the hexes where this one can do nothing of the kind.
void add_unaffordable(const rules::Game& game, rules::Seat seat, std::vector<Choice>& choices) {
  const auto aim_of = [](const Choice& choice, const rules::Action& last) {
    return std::tuple(choice.hexes, last.verb(), last.what<int>());
  };
  std::set<decltype(aim_of({}, {}))> offered;
  for (const Choice& each : choices) offered.insert(aim_of(each, each.move[each.move.size() - 1]));
  rules::Game rich = game;
  rules::Player& player = rich.players[seat];
  player.coins += 50;
  player.workers += 50;
  player.priests += player.room_for_priests();
  for (const Move& move : legal_moves(rich)) {
    const rules::Action& last = move[move.size() - 1];
    const bool builds = last.verb() == rules::Verb::build || last.verb() == rules::Verb::upgrade;
    if (!builds || has_verb(move, rules::Verb::use) || is_payment(move[0])) continue;
    Choice choice = choice_for(rich, seat, move);
    if (!offered.insert(aim_of(choice, last)).second) continue;
    choice.move.clear();
    choice.terms = "You cannot pay for this. " + choice.terms;
    choices.push_back(std::move(choice));
  }
}

}  // namespace

std::vector<Choice> choices_in(const rules::Game& game, rules::Seat seat) {
  std::vector<Choice> choices;
  for (const Move& move : legal_moves(game)) choices.push_back(choice_for(game, seat, move));
  if (game.phase == rules::Phase::turns) add_unaffordable(game, seat, choices);
  return choices;
}

std::string prompt_for(const rules::Game& game, rules::Seat seat) {
  using enum rules::Verb;
  const std::vector<Move> moves = legal_moves(game);
  const auto offers = [&](rules::Verb verb) {
    return std::any_of(moves.begin(), moves.end(),
                       [&](auto& move) { return has_verb(move, verb); });
  };
  const rules::Player& player = game.players[seat];
  if (game.phase == rules::Phase::first_dwellings) return "Tap a hex for a first dwelling.";
  if (game.phase == rules::Phase::first_bonuses) return "Choose your first bonus tile.";
  if (offers(pass)) return "Tap a hex, or choose an action.";
  if (offers(decline)) return "A neighbour has built, and offers you power.";
  if (offers(take_town)) return "You have founded a town. Choose its tile.";
  if (offers(take_favour)) return "Choose a favour.";
  if (offers(pick_colour)) return "Choose your terrain.";
  if (offers(step_up)) return "Choose a cult to climb.";
  if (offers(step_back)) return "Choose the cult that pays for the volcano.";
  if (offers(bridge)) return "Tap one end of the bridge.";
  if (offers(transform)) {
    return player.spades == 0 ? "Tap a hex to transform."
                              : fmt::format("You have {}. Tap a hex to transform.",
                                            text::count_of(player.spades, "spade"));
  }
  if (!offers(end_turn)) return "Choose one.";
  return offers(build) ? "You can still build on the hex that you transformed."
                       : "You can trade before you end your turn.";
}

}  // namespace hexwright::terra
