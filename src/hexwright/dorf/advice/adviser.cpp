#include "hexwright/dorf/advice/adviser.hpp"

#include <algorithm>
#include <array>

#include "hexwright/core/check.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/dorf/advice/trips.hpp"

namespace hexwright::dorf {

namespace {

/// A move takes twice as long to appraise with its quests, so `survive` looks at fewer.
Breadth breadth_of(const Strategy& strategy) {
  const Breadth asked = strategy.breadth;
  if (strategy.policy != Policy::survive) return asked;
  constexpr Breadth most{48, 14, 8};
  return {std::min(asked.guessed, most.guessed), std::min(asked.appraised, most.appraised),
          std::min(asked.plans, most.plans)};
}

/// Leaves the moves as they are if none is near.
template <class AnyMove>
void keep_near(std::vector<AnyMove>& moves, std::optional<Axial> spot) {
  const auto is_far = [&](const AnyMove& move) {
    return spot && !is_near(*spot, move.placement.at);
  };
  if (!std::all_of(moves.begin(), moves.end(), is_far)) std::erase_if(moves, is_far);
}

/// Of the tile placed last, without quests.
Gain gain_of_last_tile(const Board& board) {
  const Cell& cell = board.last();
  const int perfect = board.perfect_around(board.order().back());
  return {points_for_edge * (cell.around.count() - cell.flaws) + points_for_perfect * perfect,
          perfect};
}

/// `careful`'s dread of ruin, and the loss of a discard, are no estimates.
std::optional<double> cost_of(Loss worse) {
  if (worse >= Judgement::dreaded / 2) return std::nullopt;
  return in_tiles(std::max(worse, 0));
}

/// The nearest, unless it has a twin close by from which the same way leads to an open position
/// too. The last of `landmarks` must have no such twin.
Landmark clearest_for(Axial at, std::vector<Landmark> landmarks, const Board& board) {
  constexpr int close_by = 20;
  for (;;) {
    const Landmark nearest = nearest_to(at, landmarks);
    const auto is_alike = [&](const Landmark& other) {
      return other.sort == nearest.sort && other.number == nearest.number &&
             other.group == nearest.group && other.is_exact == nearest.is_exact;
    };
    const auto misleads = [&](const Landmark& other) {
      return is_alike(other) && other.at != nearest.at &&
             hex::distance(other.at, nearest.at) <= close_by &&
             board.at(other.at + at - nearest.at).is_slot();
    };
    if (std::none_of(landmarks.begin(), landmarks.end(), misleads)) return nearest;
    std::erase_if(landmarks, is_alike);
  }
}

void add_reward(Gain& gain, Aim aim) {
  gain.points += aim.goal == Goal::close ? points_for_flag : points_for_quest;
  gain.tiles += tiles_for_quest;
}

}  // namespace

/// A policy's appraisers, and its planner for one hand.
class Adviser::Search {
 public:
  Search(Adviser& adviser, std::vector<Piece> hand, const Strategy& strategy,
         std::optional<Axial> spot = {})
      : judgement_(judgement_of(strategy.policy, adviser.odds())) {
    if (strategy.policy == Policy::survive) {
      HEXWRIGHT_CHECK(adviser.knows_quests());
      const int moves = adviser.game_->standing.moves_left.value_or(known_tiles);
      hand.resize(std::min<std::size_t>(hand.size(), std::max(moves, 1)));
      quests_.emplace(*adviser.game_, hand, adviser.odds(), quest_weights_of(strategy));
      judgement_ = Judgement::of(*judgement_.network, quests_->rewards());
    }
    appraiser_.emplace(adviser.board_, adviser.odds(), judgement_, quests_ ? &*quests_ : nullptr);
    appraiser_->keep_near(spot);
    planner_.emplace(*appraiser_, tiles_of(hand), breadth_of(strategy), std::nullopt,
                     strategy.stays_near ? trip_price(adviser.stack()) : 0);
  }

  [[nodiscard]] const Judgement& judgement() const { return judgement_; }
  Planner& planner() { return planner_.value(); }

 private:
  Judgement judgement_;
  std::optional<QuestAppraiser> quests_;
  std::optional<Appraiser> appraiser_;
  std::optional<Planner> planner_;
};

void Adviser::recount() {
  forms_ = count_forms(board_);
  odds_are_current_ = false;
  current_threshold_.reset();
}

void Adviser::place(const Placement& placement) {
  board_.place(placement);
  count_last_tile();
}

void Adviser::count_last_tile() {
  ++forms_[board_.last().tile.form()];
  odds_are_current_ = false;
  current_threshold_.reset();
}

void Adviser::take_back() {
  const Tile form = board_.last().tile.form();
  if (--forms_[form] == 0) forms_.erase(form);
  board_.take_back();
  odds_are_current_ = false;
  current_threshold_.reset();
}

const Odds& Adviser::odds() {
  if (!odds_) odds_.emplace();
  if (!odds_are_current_) odds_->learn(forms_);
  odds_are_current_ = true;
  return *odds_;
}

const Dorfperfekt& Adviser::dorfperfekt(int threshold) {
  if (!dorfperfekt_) dorfperfekt_.emplace();
  if (current_threshold_ != threshold) dorfperfekt_->learn(forms_, threshold);
  current_threshold_ = threshold;
  return *dorfperfekt_;
}

std::optional<Placement> Adviser::best_move(const std::vector<Piece>& hand, Strategy strategy) {
  if (strategy.policy == Policy::dorfperfekt) {
    const auto moves = dorfperfekt(strategy.threshold).rank(board_, hand.front().tile());
    return moves.empty() ? std::nullopt : std::optional(moves.front().placement);
  }
  return Search(*this, hand, strategy).planner().best_plan().front();
}

std::optional<int> Adviser::stack() const {
  return game_ == nullptr ? std::nullopt : game_->standing.stack;
}

Advice Adviser::advise(const Question& question) {
  Plan plan;
  Advice advice = advise_on(question, plan);
  if (question.spot) advice.sacrifice = sacrifice_of(advice, plan, question);
  return advice;
}

Advice Adviser::advise_on(const Question& question, Plan& plan) {
  Advice advice;
  if (question.strategy.policy == Policy::dorfperfekt) {
    advice.moves = rank_by_dorfperfekt(question);
    plan = greedy_plan(question, advice.moves);
  } else {
    advice.moves = rank_by_plan(question, plan);
  }
  advice.plan = explain(plan, question);
  for (RankedMove& move : advice.moves) {
    board_.place(move.placement);
    move.gain = gain_of_last_tile(board_);
    board_.take_back();
  }
  if (knows_quests()) note_endings(advice.moves, question.hand.front());
  return advice;
}

Sacrifice Adviser::sacrifice_of(const Advice& advice, const Plan& plan, Question question) {
  question.spot.reset();
  question.kept.clear();
  Plan free_plan;
  const Advice free = advise_on(question, free_plan);
  Sacrifice sacrifice;
  for (const RankedMove& move : free.moves) {
    if (move.placement.at == advice.moves.front().placement.at) sacrifice.rank = move.rank;
  }
  for (std::size_t i = 0; i < std::min(plan.size(), free_plan.size()); ++i) {
    sacrifice.gain.points += free.plan[i].gain.points - advice.plan[i].gain.points;
    sacrifice.gain.tiles += free.plan[i].gain.tiles - advice.plan[i].gain.tiles;
  }
  if (question.strategy.policy != Policy::dorfperfekt) {
    Search search(*this, question.hand, question.strategy);
    Planner& planner = search.planner();
    sacrifice.cost = cost_of(planner.loss_of(plan) - planner.loss_of(free_plan));
  }
  return sacrifice;
}

Plan Adviser::greedy_plan(const Question& question, const std::vector<RankedMove>& first_moves) {
  const auto best_of = [](const std::vector<RankedMove>& moves) {
    return moves.empty() ? std::nullopt : std::optional(moves.front().placement);
  };
  const int tiles = board_.size();
  Plan plan{best_of(first_moves)};
  for (Question later = question; plan.size() < question.hand.size();) {
    if (const std::optional<Placement> made = plan.back()) place(*made);
    later.hand = {question.hand[plan.size()]};
    plan.push_back(best_of(rank_by_dorfperfekt(later)));
  }
  while (board_.size() > tiles) take_back();
  return plan;
}

std::vector<RankedMove> Adviser::rank_by_dorfperfekt(const Question& question) {
  auto moves = dorfperfekt(question.strategy.threshold).rank(board_, question.hand[0].tile());
  keep_near(moves, question.spot);
  std::vector<RankedMove> ranked;
  for (const auto& move : moves) {
    const int rank =
        ranked.empty() ? 1 : ranked.back().rank + (move.score == ranked.back().score ? 0 : 1);
    ranked.push_back({move.placement, move.score, rank});
  }
  for (RankedMove& move : ranked) {
    move.heat = (move.rank - 1.0) / std::max(ranked.back().rank - 1, 1);
  }
  return ranked;
}

std::vector<RankedMove> Adviser::rank_by_plan(const Question& question, Plan& plan) {
  Search search(*this, question.hand, question.strategy, question.spot);
  const Judgement& judgement = search.judgement();
  Planner& planner = search.planner();
  plan = question.kept.empty() ? planner.best_plan() : question.kept;
  std::vector<Move> moves = planner.first_moves();
  keep_near(moves, question.spot);
  std::sort(moves.begin(), moves.end());
  if (const auto& first = plan.front(); first && !question.kept.empty()) {
    moves.insert(moves.begin(), {board_.find(first->at), *first, moves.front().loss});
  }
  // The plan's move comes first, and `careful` puts no ruin before a lesser one.
  std::array<std::vector<Move>, sides + 3> tiers;
  for (const Move& move : moves) {
    const int ruined =
        judgement.avoids_ruin() ? board_.ruined_by(move.slot, Probe(move.placement.tile)) : 0;
    tiers[plan.front() == move.placement ? 0 : 1 + ruined].push_back(move);
  }
  moves.clear();
  for (const auto& tier : tiers) moves.insert(moves.end(), tier.begin(), tier.end());

  const Dorfperfekt& rule = dorfperfekt(question.strategy.threshold);
  std::vector<RankedMove> ranked;
  std::vector<bool> listed(board_.cell_count());
  for (const Move& move : moves) {
    if (listed[move.slot]) continue;
    listed[move.slot] = true;
    // Half way is a move that loses three quarters of a tile more than the best.
    const double worse = std::max(move.loss - moves.front().loss, 0);
    const double heat = worse / (worse + 0.75 * one_tile);
    ranked.push_back({move.placement, rule.score(board_, move.placement),
                      static_cast<int>(ranked.size()) + 1,
                      ranked.empty() ? 0 : std::max(heat, ranked.back().heat),
                      cost_of(move.loss - moves.front().loss)});
  }
  return ranked;
}

std::vector<Step> Adviser::explain(const Plan& plan, const Question& question) {
  // The tables must be those of the board as it stands, not with the plan half made.
  if (question.strategy.policy == Policy::dorfperfekt) {
    dorfperfekt(question.strategy.threshold);
  } else {
    odds();
  }
  const int tiles = board_.size();
  std::vector<Landmark> landmarks = stations_on(board_);
  landmarks.push_back({board_.last().at});
  std::vector<Step> steps;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const std::optional<Placement>& placement = plan[i];
    Step& step = steps.emplace_back(Step{.held = question.hand[i].tile(), .placement = placement});
    if (!placement) continue;
    const Axial at = placement->at;
    step.landmark = question.origin ? Landmark{*question.origin, Landmark::Sort::origin}
                                    : clearest_for(at, landmarks, board_);
    // Once a planned tile is down, it is the last tile.
    std::erase_if(landmarks,
                  [](const auto& each) { return each.sort == Landmark::Sort::last_tile; });
    landmarks.push_back({at, Landmark::Sort::planned_tile, static_cast<int>(i) + 1});
    step.segments = question.hand[i].turned_to(placement->tile).segments;
    step.ruins = board_.ruined_by(board_.find(at), Probe(placement->tile));
    board_.place(*placement);
    step.gain = gain_of_last_tile(board_);
    step.completes = board_.perfect_around(board_.find(at));
    step.neighbours = board_.at(at).around.count();
    note_slots_left(step, plan, question.strategy.policy);
  }
  while (board_.size() > tiles) board_.take_back();
  if (knows_quests()) note_quests(steps, question);
  return steps;
}

void Adviser::note_quests(std::vector<Step>& steps, const Question& question) {
  Trial trial(*game_);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    Step& step = steps[i];
    if (step.placement) {
      Piece piece = question.hand[i].turned_to(step.placement->tile);
      step.has_guessed_target = piece.quest && !piece.aim;
      if (step.has_guessed_target) {
        piece.aim = likely_aim(*game_, Frontier(board_, game_->groups), piece);
      }
      const Axial at = step.placement->at;
      step.in_sight = quest_landmarks(*game_);
      if (!question.origin) {
        step.landmark = clearest_for(at, step.in_sight + std::vector{step.landmark}, board_);
      }
      std::erase_if(step.in_sight, [&](const Landmark& each) { return !is_near(each.at, at); });
      step.quests = trial.play(at, piece);
      for (const QuestChange& change : step.quests) {
        if (change.verdict == Verdict::fulfilled) add_reward(step.gain, change.quest.aim);
      }
    } else {
      discard(*game_);
    }
    step.stack = game_->standing.stack;
  }
}

void Adviser::note_endings(std::vector<RankedMove>& moves, const Piece& held) {
  const Frontier frontier(board_, game_->groups);
  std::vector<bool> could_end(board_.cell_count(), held.aim.has_value());
  for (const Quest& quest : game_->quests) {
    for (const auto& contact : frontier.of(game_->group_of(quest))) could_end[contact.slot] = true;
  }
  std::vector<std::pair<GroupId, Aim>> aims;
  aims.reserve(game_->quests.size());
  for (const Quest& quest : game_->quests) {
    const GroupId id = game_->group_of(quest);
    if (verdict_on(quest.aim, game_->groups[id]) == Verdict::open) aims.emplace_back(id, quest.aim);
  }
  Groups& groups = game_->groups;
  const auto judge = [&](RankedMove& move, GroupId id, Aim aim) {
    const Verdict verdict = verdict_on(aim, groups[groups.now(id)]);
    if (verdict == Verdict::failed) ++move.fails;
    if (verdict == Verdict::fulfilled) add_reward(move.gain, aim);
  };
  for (RankedMove& move : moves) {
    const CellId slot = board_.find(move.placement.at);
    if (!could_end[slot]) continue;
    board_.place(slot, move.placement.tile);
    groups.try_out(board_, held.turned_to(move.placement.tile).segments);
    for (const auto& each : aims) judge(move, each.first, each.second);
    if (held.aim && held.quest) judge(move, groups.of_tile(slot, *held.quest), *held.aim);
    groups.take_back();
    board_.take_back();
  }
}

/// For a move that has just been made.
void Adviser::note_slots_left(Step& step, const Plan& plan, Policy policy) const {
  for (const CellId id : board_.last().neighbours) {
    const Cell& cell = board_[id];
    if (cell.filled) continue;
    const auto filler = std::find_if(plan.begin(), plan.end(),
                                     [&](const auto& move) { return move && move->at == cell.at; });
    if (filler != plan.end()) {
      step.makes_slots_for.push_back(static_cast<int>(filler - plan.begin()) + 1);
    } else if (policy == Policy::dorfperfekt) {
      const int fit = dorfperfekt_.value().fit(cell.around);
      step.least_fit = std::min(fit, step.least_fit.value_or(fit));
    } else {
      const double chance = odds_.value().chance(cell.around.pattern);
      step.least_chance = std::min(chance, step.least_chance.value_or(chance));
    }
  }
}

}  // namespace hexwright::dorf
