#include "hexwright/dorf/analysis/deal_simulation.hpp"

#include <algorithm>

#include "hexwright/dorf/analysis/simulation.hpp"
#include "hexwright/text/error.hpp"

namespace hexwright::dorf {

DealSimulation::DealSimulation(DealOptions options)
    : options_(std::move(options)), policies_{options_.strategy.policy} {
  if (options_.deal && options_.deals > 1) {
    throw text::InputError("a deal's file is one game", {.field = "games"},
                           "use classic or monthly for more");
  }
  for (const Policy policy : options_.against) {
    if (!plays(policy)) policies_.push_back(policy);
  }
  settle_start();

  const std::optional<int> moves_left = options_.model.start.moves_left;
  std::optional<int> given;
  if (options_.deal) given = static_cast<int>(options_.deal->draws.size());
  if (!options_.moves.empty()) given = static_cast<int>(options_.moves.size());
  const int wanted =
      options_.length.value_or(given.value_or(moves_left.value_or(usual_game_length)));
  length_ = std::max(std::min({wanted, given.value_or(wanted), moves_left.value_or(wanted)}), 1);
  check_room(options_.start ? options_.start->board.size() : 1, length_, "length");
}

void DealSimulation::settle_start() {
  Standing& standing = options_.model.start;
  if (options_.deal) standing.stack = options_.deal->stack;
  std::optional<Game>& start = options_.start;
  if (start && start->origin != Origin::board_file) {
    if (!start->standing.stack) start->standing.stack = standing.stack;
    standing = start->standing;
  }
  if (options_.stack) standing.stack = options_.stack;
  if (options_.moves_left) standing.moves_left = options_.moves_left;
  if (!start) return;
  start->guess_groups();
  start->standing = standing;
}

bool DealSimulation::plays(Policy policy) const {
  return std::find(policies_.begin(), policies_.end(), policy) != policies_.end();
}

FinishedGame DealSimulation::play(int game, const search::Observer& observer) const {
  const int policies = static_cast<int>(policies_.size());
  Dealer dealer = options_.deal
                      ? dealer_of(*options_.deal)
                      : random_dealer(search::seed_of_game(options_.seed, game / policies));
  DealtGame dealt = options_.start ? DealtGame(*options_.start, options_.model, std::move(dealer))
                                   : DealtGame(options_.model, std::move(dealer));
  Strategy strategy = options_.strategy;
  strategy.policy = policies_[game % policies];
  PlayedGame played =
      options_.moves.empty()
          ? play_with_quests(dealt, length_, strategy, observer)
          : replay_moves(dealt, {options_.moves.data(), static_cast<std::size_t>(length_)});
  SampledGame sampled = sample_game(played, options_.model.start.stack.value_or(0), length_);
  return {std::move(dealt.game()), std::move(played.turns), std::move(sampled)};
}

DealResults DealSimulation::results_of(const std::map<int, SampledGame>& games) const {
  DealResults results{.mode = options_.model.start.mode,
                      .seed = options_.deal ? std::nullopt : std::optional(options_.seed),
                      .length = length_,
                      .is_replay = !options_.moves.empty()};
  for (const Policy policy : policies_) results.policies.push_back({policy});
  for (const auto& [number, game] : games) {
    results.policies[number % policies_.size()].games.push_back(game);
  }
  std::erase_if(results.policies, [](const PolicyTrials& each) { return each.games.empty(); });
  results.checkpoints = trim_to_moves_played(results.policies, length_);
  return results;
}

}  // namespace hexwright::dorf
