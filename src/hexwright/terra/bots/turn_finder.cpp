#include "hexwright/terra/bots/turn_finder.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <optional>

#include "hexwright/core/check.hpp"
#include "hexwright/terra/bots/hash.hpp"
#include "hexwright/terra/rules/payment.hpp"
#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::bots {
namespace {

using namespace rules;

/// Roughly what a town tile is worth, for comparing attempts that have yet to take theirs.
constexpr Value town_in_hand = 12 * one_vp;
/// More than another way to pay, or a conversion before passing, is likely to make up.
constexpr Value beyond_thrift = 2 * one_vp;
/// Likewise, for another bonus tile.
constexpr Value beyond_bonus = 12 * one_vp;
/// A careful look takes a move back so many looks sooner.
constexpr int care = 3;
constexpr Value unjudged = std::numeric_limits<Value>::min() / 2;

/// The power that the player would have from passing for that tile until the next turn.
int power_after_passing(const Game& game, const Player& player, Bonus bonus) {
  if (bonus == Bonus::none) return 0;
  const ScoringRules& tile = game.tile_of(game.round);
  return lasting_income(game, player).power + game.book->bonuses[bonus].income.power +
         tile.reward.goods.power * reward_count(tile, player);
}

/// The power that an action in a turn will bring.
int power_from(const Action& action, const Game& game, const Player& player) {
  const auto climbing = [&](Track track, int steps) {
    const int from = player.cults[track];
    const int to = std::max(std::min(from + steps, cult_top - 1), from);
    return game.book->power_up_to[to] - game.book->power_up_to[from];
  };
  const auto receiving = [&](const Gift& gift) {
    int power = gift.goods.power;
    for (const Track track : all_tracks) power += climbing(track, gift.steps[track]);
    return power;
  };
  switch (action.verb()) {
    case Verb::upgrade:
      return action.what<Building>() == Building::stronghold
                 ? player.faction->stronghold.once.goods.power
                 : 0;
    case Verb::take_favour:
      return receiving(game.book->favours[action.what<Favour>()].gift);
    case Verb::take_town:
      return receiving(game.book->towns[action.what<TownTile>()].gift);
    case Verb::step_up:
      return game.turn.started ? climbing(action.what<Track>(), action.count()) : 0;
    case Verb::send_priest:
      return climbing(action.what<Track>(), action.count() > 0
                                                ? action.count()
                                                : best_priest_steps(game, action.what<Track>()));
    case Verb::pass:
      return power_after_passing(game, player, action.what<Bonus>());
    default:
      return 0;
  }
}

/// A decision in the making, and the position that it has come to.
struct Attempt {
  Attempt(const Game& from, Seat by) : game(from), seat(by) {}

  Game game;
  Move move;
  Seat seat;

  [[nodiscard]] const Player& player() const { return game.players[seat]; }

  void play(const Action& action) {
    if (const Fault fault = apply(game, seat, action); failed(fault)) {
      fail_listed_move(game, seat, fault);
    }
    if (move.full()) check_failed("a turn fits in a move", __FILE__, __LINE__);
    move.push_back(action);
  }

  /// Before power is gained, sells for coins as much of bowl III as that will put back at no loss.
  void play(const Move& listed) {
    for (const Action& action : listed) {
      const Bowls& bowls = player().bowls;
      if (bowls.third > 0 && game.phase == Phase::turns) {
        const int sold =
            std::min((power_from(action, game, player()) - bowls.room()) / 2, bowls.third);
        if (sold > 0) play(Action::convert(sold, Resource::power, sold, Resource::coins));
      }
      play(action);
    }
  }
};

bool differ_only_in_payment(const Move& one, const Move& other) {
  return std::equal(std::find_if_not(one.begin(), one.end(), is_payment), one.end(),
                    std::find_if_not(other.begin(), other.end(), is_payment), other.end());
}

/// The same for a move however it is paid for, within one player's round.
std::uint32_t key_of(const Move& move, const Game& game, Seat seat) {
  Hash hash{(1ULL + seat + 8ULL * game.round) * Hash::odd};
  for (const Action& action : move) {
    if (is_payment(action)) continue;
    std::uint64_t bits = 0;
    static_assert(sizeof bits == sizeof action);
    std::memcpy(&bits, &action, sizeof bits);
    hash.add(bits);
  }
  return static_cast<std::uint32_t>(hash.value * Hash::odd >> 32);
}

/// The looks that a move sits out for being so far behind the best.
int looks_out_for(Value regret) {
  constexpr Value forgiven = 2 * one_vp;
  constexpr int most = 8;
  return std::clamp((regret - forgiven) / one_vp, 0, most);
}

/// Once all the choices of a kind have been judged after one action, only the best few are judged
/// after the others: which favour is best hardly depends on where the temple stands.
class Shortlist {
 public:
  explicit Shortlist(int length) : length_(length) {}

  [[nodiscard]] bool has(int choice) const { return kept_.has(choice); }

  void note(int choice, Value value) {
    if (!kept_.any()) judged_.push_back({-value, choice});
  }
  void close() {
    std::sort(judged_.begin(), judged_.end());
    for (int place = 0; place < std::min(length_, judged_.size()); ++place) {
      kept_.add(judged_[place].second);
    }
    judged_.clear();
  }

 private:
  int length_;
  EnumSet<int> kept_;
  ShortList<std::pair<Value, int>, all_favours.size()> judged_;
};

using Benched = TurnMemory::Benched;

/// One call of `find_turns`.
class TurnFinder {
 public:
  TurnFinder(TurnMemory& memory, Appraiser& appraiser, std::vector<Candidate>& found)
      : memory_(memory), appraiser_(appraiser), found_(found) {}

  void run(const Game& game, Seat seat, Look look) {
    const std::vector<Move>& moves = list(game, 0);
    // A turn is the only decision that has many moves, and it can always be a pass.
    const bool is_turn = moves.back()[0].verb() == Verb::pass && game.round > 0;
    memory_.judged.clear();
    const Move* previous = nullptr;
    Value latest = unjudged;
    for (const Move& move : moves) {
      const bool passes = is_turn && move[0].verb() == Verb::pass;
      const bool is_variant = previous != nullptr && differ_only_in_payment(move, *previous);
      if (is_variant && latest < best_ - beyond_thrift) continue;
      if (passes && previous != nullptr && (*previous)[0].verb() == Verb::pass &&
          latest < best_ - beyond_bonus) {
        break;
      }
      previous = &move;
      latest = unjudged;
      Benched* place = is_turn && !passes && !is_variant ? &place_of(move, game, seat) : nullptr;
      if (place != nullptr && look != Look::thorough &&
          place->looks-- > (look == Look::careful ? care : 0)) {
        continue;
      }
      Attempt attempt(game, seat);
      attempt.play(move);
      latest = finish(attempt, 1);
      if (place != nullptr) memory_.judged.emplace_back(place, latest);
      if (passes && latest > best_ - beyond_thrift) add_purchases_before(move, game, seat);
    }
    for (const auto& [place, value] : memory_.judged) place->looks = looks_out_for(best_ - value);
    add_sales_after_best(game, seat);
  }

 private:
  const std::vector<Move>& list(const Game& game, int depth) {
    if (depth >= std::ssize(memory_.lists)) memory_.lists.resize(depth + 1);
    list_moves(game, Scope::sensible, memory_.lists[depth]);
    return memory_.lists[depth];
  }

  Benched& place_of(const Move& move, const Game& game, Seat seat) {
    const std::uint32_t key = key_of(move, game, seat);
    Benched& place = memory_.bench[key >> (32 - TurnMemory::bench_bits)];
    if (place.key != key) place = {key};
    return place;
  }

  Value add(const Attempt& attempt) {
    const Value vp = appraiser_.final_vp(attempt.game, attempt.seat);
    if (vp > best_) {
      best_ = vp;
      best_index_ = found_.size();
    }
    found_.push_back({attempt.move, vp});
    return vp;
  }

  /// Plays the moves that are forced. Null if the decision is then whole, or else the next choices.
  const std::vector<Move>* go_on(Attempt& attempt, int depth) {
    while (is_mid_action(attempt.game)) {
      const std::vector<Move>& choices = list(attempt.game, depth);
      if (choices.size() > 1) return &choices;
      attempt.play(choices.front());
    }
    return nullptr;
  }

  Shortlist* shortlist_for(const Attempt& attempt, const Move& choice) {
    const Verb verb = choice[choice.size() - 1].verb();
    if (verb == Verb::take_town) return &towns_;
    if (verb == Verb::step_back) return &tracks_;
    // A second favour is chosen afresh, since the first is then held.
    const bool is_last = attempt.game.turn.favours == 1;
    return verb == Verb::take_favour ? (is_last ? &favours_ : &first_favours_) : nullptr;
  }

  /// Adds one candidate or several, and gives the best's VP.
  Value finish(Attempt& attempt, int depth) {
    const std::vector<Move>* choices = go_on(attempt, depth);
    if (choices == nullptr) return add(attempt);

    Shortlist* shortlist = shortlist_for(attempt, choices->front());
    const auto is_listed = [&](const Move& choice) {
      return shortlist != nullptr && shortlist->has(choice[choice.size() - 1].what<int>());
    };
    const bool is_short = std::any_of(choices->begin(), choices->end(), is_listed);
    Value best = unjudged;
    Value best_unfinished = unjudged;
    std::optional<Attempt> unfinished;
    for (const Move& choice : *choices) {
      const Action& last = choice[choice.size() - 1];
      const bool may_found = last.verb() == Verb::take_favour &&
                             attempt.game.book->favours[last.what<Favour>()].town_power > 0;
      if (is_short && !is_listed(choice) && !may_found) continue;
      Attempt next = attempt;
      next.play(choice);
      Value value = 0;
      if (go_on(next, depth + 1) == nullptr) {
        value = add(next);
        best = std::max(best, value);
      } else {
        value = appraiser_.final_vp(next.game, next.seat) + town_in_hand * next.game.turn.towns;
        if (value > best_unfinished) unfinished = next;
        best_unfinished = std::max(best_unfinished, value);
      }
      if (shortlist != nullptr) shortlist->note(last.what<int>(), value);
    }
    if (shortlist != nullptr) shortlist->close();
    return unfinished ? std::max(best, finish(*unfinished, depth + 1)) : best;
  }

  /// Power that the income would waste is better spent now.
  void add_purchases_before(const Move& pass, const Game& game, Seat seat) {
    const Player& player = game.players[seat];
    const int wasted =
        power_after_passing(game, player, pass[0].what<Bonus>()) - player.bowls.room();
    const auto buy = [&](int price, Resource bought) {
      if (std::min(wasted, player.bowls.third) < price) return;
      Attempt attempt(game, seat);
      attempt.play(Action::convert(price, Resource::power, 1, bought));
      if (attempt.player().priest_choices > 0) attempt.play(Action::keep_priest());
      attempt.play(pass);
      add(attempt);
    };
    buy(power_per_worker, Resource::workers);
    if (player.room_for_priests() > 0) buy(power_per_priest, Resource::priests);
  }

  /// Full bowls can take no offer, so it may pay to sell a little power at the end of a turn.
  void add_sales_after_best(const Game& game, Seat seat) {
    constexpr int ample_room = 3;
    const Move best = found_[best_index_].move;
    const int last = best.size() - 1;
    if (game.players[seat].bowls.third == 0 || last == 0 || best[last].verb() != Verb::end_turn) {
      return;
    }
    if (best[last - 1].verb() == Verb::pass || best[last - 1].verb() == Verb::pick_colour) return;
    Attempt attempt(game, seat);
    for (int index = 0; index < last; ++index) attempt.play(best[index]);
    while (attempt.player().bowls.third > 0 && attempt.player().bowls.room() < ample_room) {
      attempt.play(Action::convert(1, Resource::power, 1, Resource::coins));
      Attempt sold = attempt;
      sold.play(best[last]);
      add(sold);
    }
  }

  TurnMemory& memory_;
  Appraiser& appraiser_;
  std::vector<Candidate>& found_;
  Value best_ = unjudged;
  std::size_t best_index_ = 0;
  Shortlist first_favours_{3};
  Shortlist favours_{3};
  Shortlist towns_{3};
  Shortlist tracks_{1};
};

}  // namespace

void find_turns(const Game& game, Seat seat, Look look, Appraiser& appraiser, TurnMemory& memory,
                std::vector<Candidate>& found) {
  found.clear();
  TurnFinder(memory, appraiser, found).run(game, seat, look);
}

void bring_best_forward(std::vector<Candidate>& candidates, int count) {
  const auto is_worse = [](const Candidate& a, const Candidate& b) {
    return a.worth() < b.worth();
  };
  for (auto first = candidates.begin(); first != candidates.end() && count > 0; ++first, --count) {
    std::iter_swap(first, std::max_element(first, candidates.end(), is_worse));
  }
}

}  // namespace hexwright::terra::bots
