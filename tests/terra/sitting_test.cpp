// A person at the table: the choices that are offered, and the games that come of them.
#include <set>
#include <tuple>

#include "hexwright/terra/bots/game_review.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "hexwright/terra/rules/payment.hpp"
#include "hexwright/terra/show/choices.hpp"
#include "terra/judges.hpp"
#include "terra/play_support.hpp"

namespace hexwright::terra::rules {
namespace {

using test::Json;

/// Looks for a chain of listed moves that ends where a person's move did.
class ChainFinder {
 public:
  ChainFinder(const bots::Decision& decision, const Game& end)
      : start_(decision.before),
        end_(end),
        goal_(state_of(end, decision.seat)),
        seat_(decision.seat) {
    for (const Action& action : decision.played) {
      verbs_.add(action.verb());
      if (is_payment(action)) payments_[kind_of(action)] += action.count();
    }
  }

  bool is_found() { return leads_there(start_, payments_); }

 private:
  /// How much may still be burnt, and converted in each way.
  using Payments = std::array<int, 26>;

  static int kind_of(const Action& payment) {
    return payment.verb() == Verb::burn
               ? 25
               : 5 * payment.what<int>() + index_of(payment.converted_to());
  }

  static std::vector<std::int64_t> state_of(const Game& game, Seat seat) {
    const Player& player = game.players[seat];
    const Bowls& bowls = player.bowls;
    std::vector<std::int64_t> state{player.vp,
                                    player.coins,
                                    player.workers,
                                    player.priests,
                                    bowls.first,
                                    bowls.second,
                                    bowls.third,
                                    player.shipping,
                                    player.digging,
                                    player.spades,
                                    player.priests_placed,
                                    player.priest_choices,
                                    player.keys,
                                    player.passed,
                                    player.favours.bits(),
                                    player.used.bits(),
                                    player.unlocked.bits(),
                                    index_of(player.bonus),
                                    index_of(player.home),
                                    player.in_towns.count(),
                                    game.used.bits(),
                                    game.current,
                                    game.turn.started,
                                    game.bridges.size(),
                                    game.offers.size()};
    state.insert(state.end(), player.cults.begin(), player.cults.end());
    state.insert(state.end(), game.towns_left.begin(), game.towns_left.end());
    return state;
  }

  /// Whether it does nothing that the person did not do. This only makes the search quick.
  [[nodiscard]] bool is_on_the_way(const Action& action, Payments& left) const {
    switch (action.verb()) {
      case Verb::burn:
      case Verb::convert:
        return (left[kind_of(action)] -= action.count()) >= 0;
      case Verb::build:
      case Verb::upgrade:
        return start_.building[action.site()] != end_.building[action.site()];
      case Verb::transform:
        return start_.terrain[action.site()] != end_.terrain[action.site()];
      case Verb::take_favour:
        return end_.players[seat_].favours.has(action.what<Favour>());
      case Verb::use:
      case Verb::send_priest:
      case Verb::advance_digging:
      case Verb::advance_shipping:
      case Verb::pass:
        return verbs_.has(action.verb());
      default:
        return true;
    }
  }

  bool leads_there(const Game& game, const Payments& left) {
    const std::vector<Move> moves = legal_moves(game);
    if (!seen_.emplace(state_of(game, seat_), game.layout, moves.size()).second) return false;
    for (const Move& move : moves) {
      Payments rest = left;
      if (!std::all_of(move.begin(), move.end(),
                       [&](auto& each) { return is_on_the_way(each, rest); })) {
        continue;
      }
      Game after = game;
      make_move(after, seat_, move);
      if (after.terrain == end_.terrain && after.building == end_.building &&
          !(after.bridged - end_.bridged).any() && state_of(after, seat_) == goal_) {
        return true;
      }
      const bool goes_on =
          move[move.size() - 1].verb() != Verb::end_turn && next_to_decide(after) == seat_;
      if (goes_on && leads_there(after, rest)) return true;
    }
    return false;
  }

  const Game& start_;
  const Game& end_;
  std::vector<std::int64_t> goal_;
  Seat seat_;
  EnumSet<Verb> verbs_;
  Payments payments_{};
  std::set<std::tuple<std::vector<std::int64_t>, std::uint64_t, std::size_t>> seen_;
};

TEST(TerraChoices, MakeEveryTurnOfTheLeaguesGames) {
  SKIP_WITHOUT_SAMPLES();
  int made = 0;
  for (const SampleGame& game : sample_games()) {
    std::set<int> judged;
    for (bots::Decision& decision : bots::decisions_of(game.replay)) {
      judged.insert(decision.passage);
      // Only the order differs: a favour is asked for before a colour, and a cult before `done`.
      const Game& before = decision.before;
      if (before.phase == Phase::first_colours && before.turn.favours > 0) continue;
      const Game after = TriedMove(before, decision.seat, decision.played).after();
      const int last = decision.played.size() - 1;
      if (after.players[decision.seat].single_steps > 0 &&
          decision.played[last].verb() == Verb::end_turn) {
        decision.played.erase(last);
      }
      const TriedMove played(decision.before, decision.seat, decision.played);
      EXPECT_TRUE(ChainFinder(decision, played.after()).is_found())
          << game.name << ", row " << decision.row << ": " << line_of(played.passage());
      ++made;
    }
    int index = 0;
    for_each_passage(game.replay.land, game.replay.history, [&](const Passage& passage) {
      const bool is_turn = passage.deeds.back().action.verb() == Verb::end_turn;
      EXPECT_TRUE(judged.contains(index++) || !is_turn) << game.name << ": " << line_of(passage);
    });
  }
  EXPECT_GT(made, 15'000);
}

/// Taps at random on what the page would show, but seldom on a trade or on passing.
Json play_at_random(FactionId faction, search::Random& random) {
  const Json table = test::ask({{"op", "terra.deal"},
                                {"map", "original"},
                                {"players", 2 + index_of(faction) % 2},
                                {"human", faction_ids[faction]},
                                {"fire_and_ice", is_of_base_game(faction) ? Json() : Json("all")},
                                {"seed", random.below(1000)}});
  Json request{{"op", "terra.sit"},
               {"game", table.at("game")},
               {"human", faction_ids[faction]},
               {"bot", "easy"}};
  for (Json seated = test::ask(request); !seated.at("next").is_null();
       seated = test::ask(request)) {
    std::vector<Json> choices = seated["choices"];
    std::erase_if(choices, [](const Json& each) { return each["commands"].empty(); });
    EXPECT_THAT(choices, Not(IsEmpty())) << seated["game"];
    Json choice = random.pick(choices);
    for (int draw = 0; draw < 3 && (choice["kind"] == "pass" || choice["kind"] == "trade");
         ++draw) {
      choice = random.pick(choices);
    }
    request["game"] = seated["game"];
    request["pending"] = seated["pending"];
    for (const Json& command : choice["commands"]) request["pending"].push_back(command);
  }
  return test::ask(
      {{"op", "terra.replay"}, {"game", test::ask(request).at("game")}, {"format", "commands"}});
}

TEST(TerraSitting, EveryFactionComesToTheEndByRandomChoicesAndTheRefereeAgrees) {
  search::Random random(3);
  std::vector<Json> games;
  for (const FactionId faction : all_factions) {
    games.push_back(play_at_random(faction, random));
    EXPECT_EQ(games.back().at("finished"), true) << faction_ids[faction];
  }
  expect_referee_to_agree(games);
}

TEST(TerraChoices, SayWhatAMoveCostsAndHowThatIsRaised) {
  Scene scene;
  scene.me().coins = 1;
  scene.me().workers = 2;
  scene.me().priests = 0;
  scene.me().bowls = {0, 2, 1};
  std::vector<std::string> offered;
  for (const Choice& each : choices_in(scene.game, 0)) {
    offered.push_back(each.label + (each.move.empty() ? " - " : " + ") + each.terms);
  }
  EXPECT_THAT(offered, testing::Contains(AllOf(HasSubstr("trading post + Costs"),
                                               HasSubstr("3 coins"), HasSubstr("burn 1"))));
  EXPECT_THAT(offered, testing::Contains(AllOf(HasSubstr("D4"), HasSubstr(" - You cannot pay"))));
  EXPECT_THAT(offered, testing::Each(Not(testing::ContainsRegex("(FAV|BON|ACT|TW)[0-9]"))));
}

TEST(TerraSitting, AnIllegalCommandIsRefusedWithItsRule) {
  const Json table = test::ask(
      {{"op", "terra.deal"}, {"map", "original"}, {"factions", "witches,giants"}, {"players", 2}});
  const Json error = test::ask({{"op", "terra.sit"},
                                {"game", table.at("game")},
                                {"human", "witches"},
                                {"pending", {"build A1"}}})["error"];
  EXPECT_EQ(error["field"], "pending");
  EXPECT_THAT(error["message"].get<std::string>(), HasSubstr("the Witches cannot"));
}

}  // namespace
}  // namespace hexwright::terra::rules
