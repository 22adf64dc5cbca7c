#include "terra_trainer/self_play.hpp"

#include <algorithm>
#include <ranges>

#include "hexwright/search/portable_math.hpp"
#include "hexwright/terra/bots/appraiser.hpp"
#include "hexwright/terra/design/search.hpp"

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

struct Decision {
  Inputs inputs;
  int banked = 0;
  double chosen = 0;  ///< The final VP that was expected of the move made,
  double best = 0;    ///< and of the best move.
};

double in_vp(Value value) { return static_cast<double>(value) / one_vp; }

class Explorer {
 public:
  Explorer(const Network& network, const Exploration& exploration, search::Random& random)
      : appraiser_(network), exploration_(exploration), random_(random), bias_(random) {}

  Move choose(const Game& game, Seat seat) {
    appraiser_.look_from(game, seat);
    appraiser_.judge_moves(game, candidates_);
    if (candidates_.size() == 1) return candidates_.front().move;
    const Candidate& chosen = draw();
    Game after = game;
    make_move(after, seat, chosen.move);
    decisions_.push_back({appraiser_.describe(after), banked_vp(after, seat), in_vp(chosen.value),
                          in_vp(best_of(candidates_).value)});
    return chosen.move;
  }

  void add_samples(int final_vp, std::vector<Sample>& samples) const {
    double target = final_vp;
    for (const auto& each : std::views::reverse(decisions_)) {
      samples.push_back({each.inputs, static_cast<float>(target - each.banked)});
      target = each.best + exploration_.lambda * (target - each.chosen);
    }
  }

 private:
  const Candidate& draw() {
    if (random_.unit() < exploration_.epsilon) return random_.pick(candidates_);
    std::vector<double> odds;
    odds.reserve(candidates_.size());
    for (const Candidate& each : candidates_) {
      odds.push_back(in_vp(each.value) + bias_.of(each.move));
    }
    const double top = *std::max_element(odds.begin(), odds.end());
    double total = 0;
    for (double& each : odds) {
      const double exponent = (each - top) / exploration_.noise;
      if (exponent > -8) total += search::portable_exp(exponent);
      each = total;
    }
    const double drawn = total * random_.unit();
    return candidates_[std::upper_bound(odds.begin(), odds.end() - 1, drawn) - odds.begin()];
  }

  Appraiser appraiser_;
  const Exploration& exploration_;
  search::Random& random_;
  MoveBias bias_;
  std::vector<Candidate> candidates_;
  std::vector<Decision> decisions_;
};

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
  Game game(land, deal({.players = players}, random));
  std::vector<Explorer> explorers;
  explorers.reserve(players);
  for (Seat seat = 0; seat < players; ++seat) explorers.emplace_back(network, exploration, random);
  play_out(game, [&](const Game& now, Seat seat) { return explorers[seat].choose(now, seat); });
  Episode episode;
  for (Seat seat = 0; seat < players; ++seat) {
    explorers[seat].add_samples(game.players[seat].vp, episode.samples);
    episode.mean_vp += static_cast<double>(game.players[seat].vp) / players;
  }
  return episode;
}

}  // namespace hexwright::terra::trainer
