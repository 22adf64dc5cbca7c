#include "terra_trainer/self_play.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <ranges>
#include <utility>

#include "hexwright/search/portable_math.hpp"
#include "hexwright/terra/bots/bot.hpp"
#include "hexwright/terra/design/search.hpp"
#include "hexwright/text/error.hpp"

namespace hexwright::terra::trainer {
namespace {

using namespace bots;
using rules::Action;
using rules::Building;
using rules::Verb;

/// A liking for the moves that hold some action.
class MoveBias {
 public:
  explicit MoveBias(search::Random& random) {
    constexpr double strongest_vp = 8;
    constexpr std::array verbs{Verb::upgrade,         Verb::upgrade,     Verb::upgrade,
                               Verb::take_favour,     Verb::take_favour, Verb::advance_shipping,
                               Verb::advance_digging, Verb::bridge,      Verb::dig};
    constexpr std::array buildings{Building::stronghold, Building::stronghold, Building::temple,
                                   Building::sanctuary};
    verb_ = random.pick(verbs);
    what_ = verb_ == Verb::upgrade ? rules::index_of(random.pick(buildings)) : 0;
    if (verb_ == Verb::take_favour) what_ = rules::index_of(random.pick(rules::all_favours));
    vp_ = random.below(2) == 0 ? strongest_vp * random.unit() : 0;
  }

  [[nodiscard]] double of(const Game& game, const Move& move) const {
    // A stronghold takes two turns, and the plan must begin with the first.
    const bool prepares = verb_ == Verb::upgrade && game.round == 1 &&
                          game.players[game.current].built[Building::trading_post] == 0 &&
                          game.players[game.current].built[static_cast<Building>(what_)] == 0;
    const int wanted = prepares ? rules::index_of(Building::trading_post) : what_;
    const bool liked = vp_ > 0 && std::any_of(move.begin(), move.end(), [&](const Action& action) {
                         return action.verb() == verb_ && action.what<int>() == wanted;
                       });
    return liked ? vp_ : 0;
  }

 private:
  Verb verb_{};
  int what_ = 0;
  double vp_ = 0;
};

double in_vp(Value value) { return static_cast<double>(value) / one_vp; }

/// Whether the player is about to take a turn, or a step of the set-up.
bool is_turn_of(const Game& game, Seat seat) {
  return game.current == seat && game.offers.empty() && game.phase != rules::Phase::income;
}

/// A number from 0 to 1 that depends on nothing else.
double drawn_for(std::uint64_t luck, const Move& move) {
  for (const Action& action : move) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &action, sizeof action);
    luck = (luck ^ bits) * 0x9E3779B97F4A7C15;
    luck ^= luck >> 32;
  }
  return static_cast<double>(luck * 0x9E3779B97F4A7C15 >> 11) * 0x1.0p-53;
}

/// Gumbel noise: the best of some values with it added is a draw from their softmax.
double gumbel(double unit) {
  static const auto quantiles = [] {
    std::array<double, 256> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
      const double share = (static_cast<double>(i) + 0.5) / all.size();
      all[i] = -search::portable_log(-search::portable_log(share));
    }
    return all;
  }();
  return quantiles[static_cast<std::size_t>(unit * quantiles.size())];
}

/// The first of those with the highest score.
template <class Score>
const Candidate& best_by(const std::vector<Candidate>& candidates, const Score& score) {
  const Candidate* best = &candidates.front();
  double top = -std::numeric_limits<double>::infinity();
  for (const Candidate& each : candidates) {
    const double its = score(each);
    if (its > top) best = &each;
    top = std::max(top, its);
  }
  return *best;
}

/// A position as one player saw it.
struct Sight {
  Inputs inputs;
  int banked = 0;
  bool is_own = false;   ///< It came of that player's decision,
  bool is_turn = false;  ///< and that was a turn.
  double chosen = 0;     ///< The final VP that was expected of the move made,
  double best = 0;       ///< and of the best move.
  /// Until the game ends, its figure is all that was still to come at the player's next turn.
  std::optional<Sample::Twin> twin;
};

/// Plays every seat of a game.
class Explorer {
 public:
  Explorer(const Network& network, int players, const Exploration& exploration,
           search::Random& random)
      : ranker_(network),
        exploration_(exploration),
        random_(random),
        luck_(random.next()),
        sights_(players) {
    for (Seat seat = 0; seat < players; ++seat) biases_.emplace_back(random);
  }

  Move choose(const Game& game, Seat seat) {
    ranker_.glance(game, seat);
    const bool is_turn = is_turn_of(game, seat);
    const bool is_forced = ranker_.candidates.size() == 1;
    const Candidate chosen = draw(game, seat, turns_);
    if (is_forced && !is_turn) return chosen.move;

    Game after = game;
    make_move(after, seat, chosen.move);
    Sight& own = note(after, seat);
    own.is_own = true;
    own.is_turn = is_turn;
    own.chosen = in_vp(chosen.vp);
    own.best = in_vp(ranker_.candidates.front().vp);
    // The bots also ask what a move leaves to the others, so one of them looks on.
    std::optional<Seat> onlooker;
    if (concerns_rivals(game) && random_.unit() < onlooker_share) {
      onlooker = (seat + 1 + random_.below(game.seats() - 1)) % game.seats();
      note(after, *onlooker);
    }
    if (!is_forced && random_.unit() < exploration_.twins * (is_turn ? 1 : answer_share)) {
      play_twin(game, seat, other_than(chosen), onlooker);
    }
    return chosen.move;
  }

  void add_samples(Seat seat, int final_vp, std::vector<Sample>& samples) const {
    double target = final_vp;
    double at_next_turn = final_vp;
    for (const Sight& each : std::views::reverse(sights_[seat])) {
      Sample& sample = samples.emplace_back(
          Sample{each.inputs, static_cast<float>(target - each.banked), each.twin});
      if (sample.twin) sample.twin->more_to_come -= static_cast<float>(at_next_turn - each.banked);
      if (each.is_own) target = each.best + exploration_.lambda * (target - each.chosen);
      if (each.is_turn) at_next_turn = each.best;
    }
  }

 private:
  static constexpr double onlooker_share = 0.6;
  static constexpr double answer_share = 0.3;
  static constexpr double twin_noise = 1.2;

  /// How many each player has taken.
  using Turns = std::array<int, rules::max_players>;

  Sight& note(const Game& game, Seat seat) {
    return sights_[seat].emplace_back(
        Sight{ranker_.appraiser.describe(game, seat), banked_vp(game, seat)});
  }

  /// The luck depends on the player's turn and the move alone, so that twins share it.
  const Candidate& draw(const Game& game, Seat seat, Turns& turns) const {
    search::Random random(luck_ + seat + 8ULL * turns[seat]);
    if (is_turn_of(game, seat)) ++turns[seat];
    const std::uint64_t luck = random.next();
    const bool is_blind = random.unit() < exploration_.epsilon && is_turn_of(game, seat);
    // Openings are few and matter much, so more of them are tried.
    const double noise = exploration_.noise * (game.round == 0 ? 3 : 1);
    const double hopeless = in_vp(ranker_.candidates.front().vp) - 8 * noise;
    return best_by(ranker_.candidates, [&](const Candidate& each) {
      if (is_blind) return drawn_for(luck, each.move);
      const double vp = in_vp(each.vp) + biases_[seat].of(game, each.move);
      return vp < hopeless ? vp : vp + noise * gumbel(drawn_for(luck, each.move));
    });
  }

  Move other_than(const Candidate& chosen) {
    const auto score = [&](const Candidate& each) {
      const bool is_same =
          std::equal(each.move.begin(), each.move.end(), chosen.move.begin(), chosen.move.end());
      return is_same ? -std::numeric_limits<double>::infinity()
                     : in_vp(each.vp) + twin_noise * gumbel(random_.unit());
    };
    return best_by(ranker_.candidates, score).move;
  }

  /// Gives the latest sights of the player and the onlooker their twins, after `move`.
  void play_twin(Game game, Seat seat, const Move& move, std::optional<Seat> onlooker) {
    make_move(game, seat, move);
    std::array<std::optional<Sample::Twin>, rules::max_players> waiting;
    for (const Seat each : {seat, onlooker.value_or(seat)}) {
      waiting[each] = {ranker_.appraiser.describe(game, each),
                       -static_cast<float>(banked_vp(game, each))};
    }
    const auto settle = [&](Seat each, double vp) {
      if (!waiting[each]) return;
      waiting[each]->more_to_come += static_cast<float>(vp);
      sights_[each].back().twin = std::exchange(waiting[each], std::nullopt);
    };
    const auto bench = ranker_.memory.bench;
    Turns turns = turns_;
    play_out(game, [&](const Game& now, Seat next) -> std::optional<Move> {
      ranker_.glance(now, next);
      if (is_turn_of(now, next)) settle(next, in_vp(ranker_.candidates.front().vp));
      return waiting[seat] ? std::optional(draw(now, next, turns).move) : std::nullopt;
    });
    for (Seat each = 0; game.phase == rules::Phase::over && each < game.seats(); ++each) {
      settle(each, game.players[each].vp);
    }
    ranker_.memory.bench = bench;
  }

  Ranker ranker_;
  const Exploration& exploration_;
  search::Random& random_;
  std::uint64_t luck_;
  Turns turns_{};
  std::vector<MoveBias> biases_;
  std::vector<std::vector<Sight>> sights_;  ///< By seat.
};

/// Half the games have the factions of Fire & Ice, if the map has room for them, and a third its
/// final scoring.
Lineup random_lineup(const rules::Land& land, int players, search::Random& random) {
  Lineup lineup{.players = players, .fire_and_ice = {random.below(2) == 0, random.below(3) == 0}};
  try {
    check_lineup(land, lineup);
  } catch (const text::InputError&) {
    lineup.fire_and_ice.factions = false;
  }
  return lineup;
}

}  // namespace

Map random_map(int players, search::Random& random) {
  constexpr std::uint64_t evaluations = 40'000;
  Board board = random.below(2) == 0 ? board_for_players(players) : Board{};
  if (players >= 4 && random.below(10) == 0) board = {.width = 15, .rows = 10};
  board.skewed = random.below(2) == 0;
  const Style style = random.below(3) == 0 ? Style::river : random.pick(styles);
  const Plan plan(PartialMap::blank(board));
  search::Budget budget(evaluations);
  return search_design(plan, {default_limits(style, board, plan.counts())}, random.next(), budget);
}

Episode self_play(const Network& network, const rules::Land& land, int players,
                  const Exploration& exploration, search::Random& random) {
  Game game(land, deal(random_lineup(land, players, random), random));
  Explorer explorer(network, players, exploration, random);
  play_out(game, [&](const Game& now, Seat seat) { return explorer.choose(now, seat); });
  Episode episode;
  for (Seat seat = 0; seat < players; ++seat) {
    explorer.add_samples(seat, game.players[seat].vp, episode.samples);
    episode.mean_vp += static_cast<double>(game.players[seat].vp) / players;
  }
  return episode;
}

}  // namespace hexwright::terra::trainer
