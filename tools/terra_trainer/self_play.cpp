#include "terra_trainer/self_play.hpp"

#include <algorithm>
#include <ranges>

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
    constexpr double strongest_vp = 6;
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

  [[nodiscard]] double of(const Move& move) const {
    const bool liked = vp_ > 0 && std::any_of(move.begin(), move.end(), [&](const Action& action) {
                         return action.verb() == verb_ && action.what<int>() == what_;
                       });
    return liked ? vp_ : 0;
  }

 private:
  Verb verb_{};
  int what_ = 0;
  double vp_ = 0;
};

/// A position as one player saw it.
struct Sight {
  Inputs inputs;
  int banked = 0;
  bool is_own = false;  ///< It came of that player's decision.
  double chosen = 0;    ///< The final VP that was expected of the move made,
  double best = 0;      ///< and of the best move.
};

double in_vp(Value value) { return static_cast<double>(value) / one_vp; }

/// Plays every seat of a game.
class Explorer {
 public:
  Explorer(const Network& network, int players, const Exploration& exploration,
           search::Random& random)
      : ranker_(network), exploration_(exploration), random_(random), sights_(players) {
    for (Seat seat = 0; seat < players; ++seat) biases_.emplace_back(random);
  }

  Move choose(const Game& game, Seat seat) {
    ranker_.glance(game, seat);
    if (ranker_.candidates.size() == 1) return ranker_.candidates.front().move;
    if (exploration_.weighed > 1 && concerns_rivals(game)) {
      const int count =
          ranker_.contenders({exploration_.weighed, effort_of(Skill::fast).weighed.gap});
      if (count > 1) ranker_.weigh_rivals(game, seat, count);
    }
    // Openings are few and matter much, so more of them are tried.
    const Candidate& chosen = draw(biases_[seat], exploration_.noise * (game.round == 0 ? 3 : 1));
    Game after = game;
    make_move(after, seat, chosen.move);
    note(
        after, seat,
        {.is_own = true, .chosen = in_vp(chosen.vp), .best = in_vp(ranker_.candidates.front().vp)});
    // The bots also ask what a move leaves to the others, so one of them looks on.
    if (concerns_rivals(game) && random_.unit() < onlooker_share) {
      note(after, (seat + 1 + random_.below(game.seats() - 1)) % game.seats(), {});
    }
    return chosen.move;
  }

  void add_samples(Seat seat, int final_vp, std::vector<Sample>& samples) const {
    double target = final_vp;
    for (const auto& each : std::views::reverse(sights_[seat])) {
      samples.push_back({each.inputs, static_cast<float>(target - each.banked)});
      if (each.is_own) target = each.best + exploration_.lambda * (target - each.chosen);
    }
  }

 private:
  static constexpr double onlooker_share = 0.6;

  void note(const Game& game, Seat seat, Sight sight) {
    sight.inputs = ranker_.appraiser.describe(game, seat);
    sight.banked = banked_vp(game, seat);
    sights_[seat].push_back(sight);
  }

  const Candidate& draw(const MoveBias& bias, double noise) {
    const std::vector<Candidate>& candidates = ranker_.candidates;
    if (random_.unit() < exploration_.epsilon) return random_.pick(candidates);
    odds_.clear();
    for (const Candidate& each : candidates) {
      odds_.push_back(in_vp(each.worth()) + bias.of(each.move));
    }
    const double top = *std::max_element(odds_.begin(), odds_.end());
    double total = 0;
    for (double& each : odds_) {
      const double exponent = (each - top) / noise;
      if (exponent > -8) total += search::portable_exp(exponent);
      each = total;
    }
    const double drawn = total * random_.unit();
    return candidates[std::upper_bound(odds_.begin(), odds_.end() - 1, drawn) - odds_.begin()];
  }

  Ranker ranker_;
  const Exploration& exploration_;
  search::Random& random_;
  std::vector<MoveBias> biases_;
  std::vector<std::vector<Sight>> sights_;  ///< By seat.
  std::vector<double> odds_;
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
