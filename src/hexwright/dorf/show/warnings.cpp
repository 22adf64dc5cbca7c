#include "hexwright/dorf/show/warnings.hpp"

#include <fmt/format.h>

#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"
#include "hexwright/dorf/show/trials.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {

std::vector<std::string> warnings_about(const Game& game, const std::vector<Step>& plan) {
  std::vector<std::string> warnings;
  std::vector<std::string> near_waiting;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const Step& step = plan[i];
    for (const QuestChange& change : step.quests) {
      if (change.verdict != Verdict::failed) continue;
      warnings.push_back(fmt::format("tile {} of the plan {}", i + 1, ending_clause(change, step)));
    }
    if (step.placement && game.may_meet_waiting_tile(step.placement->at)) {
      near_waiting.push_back(std::to_string(i + 1));
    }
  }
  if (!near_waiting.empty()) {
    warnings.push_back(
        fmt::format("a pre-placed tile waits somewhere near tile{} {} of the plan, and a save does "
                    "not say where; look before you place",
                    near_waiting.size() == 1 ? "" : "s", text::list_of(near_waiting)));
  }
  if (game.standing.stack == 0) {
    warnings.emplace_back("the game is over: no tiles are left");
  } else if (game.standing.moves_left == 0) {
    warnings.emplace_back("the game is over: no moves are left");
  }
  return warnings;
}

std::vector<std::string> warnings_about(const Forecast& forecast, int games_wanted,
                                        int games_afforded) {
  const Lasting lasting = forecast.lasting.value_or(Lasting());
  if (lasting.is_certain || lasting.games == games_wanted) return {};
  return {
      fmt::format("the forecast rests on only {} of its {} games{}", lasting.games, games_wanted,
                  games_afforded < games_wanted ? ", since this board is slow to play on" : "")};
}

std::vector<std::string> warnings_about(const Review& review) {
  std::vector<std::string> warnings;
  if (review.was_stopped) {
    warnings.push_back(fmt::format("the review covers only the first {} of the moves asked for",
                                   with_commas(review.moves)));
  } else if (review.was_shortened) {
    warnings.push_back(
        fmt::format("this board is slow to judge, so the review covers only its last {} moves",
                    with_commas(review.moves)));
  }
  if (review.detached > 0) {
    warnings.push_back(fmt::format(
        "the review leaves out {} that touched no earlier one; is the board in the order played?",
        tiles_in_words(review.detached)));
  }
  return warnings;
}

std::vector<std::string> warnings_about(const BoardFile& file) {
  if (!file.has_notes()) return {};
  return {
      "the file's title and comments are kept, but Dorfperfekt cannot open a file that has them"};
}

std::vector<std::string> warnings_about(const DealSimulation& simulation) {
  const DealOptions& options = simulation.options();
  std::vector<std::string> warnings;
  if (options.length > simulation.length()) {
    warnings.push_back(fmt::format("the game cannot go on for more than {}",
                                   text::count_of(simulation.length(), "move")));
  }
  const Model& model = options.model;
  if (!options.deal && model.quest_percent != Model::of(model.start).quest_percent) {
    warnings.push_back(
        fmt::format("the game stays a {} one, so `deal` changes only how often quest tiles come",
                    name_of(model.start.mode)));
  }
  return warnings;
}

std::vector<std::string> warnings_about(const FinishedGame& replay, const MoveList& list,
                                        int length) {
  const QuestGameResult& result = replay.sampled.result;
  const int played = result.tiles_placed;
  if (played >= length) return {};
  std::string cause(name_of(result.ending));
  if (result.ending == Ending::illegal_move) {
    const ListedMove move = list.moves[played];
    const Tile tile = replay.game.next.front().tile().turned(move.turns);
    cause = objection_to(replay.game.board, {move.at, tile}).value_or(cause);
  }
  return {fmt::format("the game stops before move {}, on line {}: {}", played + 1,
                      list.lines[played], cause)};
}

}  // namespace hexwright::dorf
