#include "hexwright/dorf/advice/adviser.hpp"

#include <algorithm>
#include <array>

namespace hexwright::dorf {

void Adviser::recount() {
  forms_ = count_forms(board_);
  odds_are_current_ = false;
  current_threshold_.reset();
}

void Adviser::place(const Placement& placement) {
  board_.place(placement);
  ++forms_[placement.tile.form()];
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

std::optional<Placement> Adviser::best_move(const std::vector<Tile>& hand, Strategy strategy) {
  if (strategy.policy == Policy::dorfperfekt) {
    const auto moves = dorfperfekt(strategy.threshold).rank(board_, hand.front());
    return moves.empty() ? std::nullopt : std::optional(moves.front().placement);
  }
  Appraiser appraiser(board_, odds(), judgement_of(strategy.policy, odds()));
  return Planner(appraiser, hand).best_plan().front();
}

Advice Adviser::advise(const Question& question) {
  Advice advice;
  Plan plan;
  if (question.strategy.policy == Policy::dorfperfekt) {
    advice.moves = rank_by_dorfperfekt(question);
    plan = greedy_plan(question, advice.moves);
  } else {
    advice.moves = rank_by_plan(question, plan);
  }
  advice.plan = explain(plan, question);
  return advice;
}

Plan Adviser::greedy_plan(const Question& question, const std::vector<RankedMove>& first_moves) {
  const int tiles = board_.size();
  Plan plan{first_moves.empty() ? std::nullopt : std::optional(first_moves.front().placement)};
  while (plan.size() < question.hand.size()) {
    if (plan.back()) place(*plan.back());
    plan.push_back(best_move({question.hand[plan.size()]}, question.strategy));
  }
  while (board_.size() > tiles) take_back();
  return plan;
}

std::vector<RankedMove> Adviser::rank_by_dorfperfekt(const Question& question) {
  std::vector<RankedMove> ranked;
  for (const auto& move : dorfperfekt(question.strategy.threshold).rank(board_, question.hand[0])) {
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
  const Judgement judgement = judgement_of(question.strategy.policy, odds());
  Appraiser appraiser(board_, odds(), judgement);
  Planner planner(appraiser, question.hand);
  plan = planner.best_plan();
  std::vector<Move> moves = planner.first_moves();
  std::sort(moves.begin(), moves.end());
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
                      ranked.empty() ? 0 : std::max(heat, ranked.back().heat)});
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
  Landmark landmark{question.origin.value_or(board_.last().at), question.origin.has_value()};
  std::vector<Step> steps;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    Step& step = steps.emplace_back(
        Step{.held = question.hand[i], .placement = plan[i], .landmark = landmark});
    if (!plan[i]) continue;
    const Axial at = plan[i]->at;
    if (!question.origin) landmark = {.at = at, .planned_tile = static_cast<int>(i) + 1};
    step.ruins = board_.ruined_by(board_.find(at), Probe(plan[i]->tile));
    board_.place(*plan[i]);
    step.completes = board_.perfect_around(board_.find(at));
    step.neighbours = board_.at(at).around.count();
    note_slots_left(step, plan, question.strategy.policy);
  }
  while (board_.size() > tiles) board_.take_back();
  return steps;
}

/// For a move that has just been made.
void Adviser::note_slots_left(Step& step, const Plan& plan, Policy policy) const {
  for (const CellId id : board_.at(step.placement->at).neighbours) {
    const Cell& cell = board_[id];
    if (cell.filled) continue;
    const auto filler = std::find_if(plan.begin(), plan.end(),
                                     [&](const auto& move) { return move && move->at == cell.at; });
    if (filler != plan.end()) {
      step.makes_slots_for.push_back(static_cast<int>(filler - plan.begin()) + 1);
    } else if (policy == Policy::dorfperfekt) {
      const int fit = dorfperfekt_->fit(cell.around);
      step.least_fit = std::min(fit, step.least_fit.value_or(fit));
    } else {
      const double chance = odds_->chance(cell.around.pattern);
      step.least_chance = std::min(chance, step.least_chance.value_or(chance));
    }
  }
}

}  // namespace hexwright::dorf
