#include "hexwright/api/dorf/simulation_answers.hpp"

#include <fmt/format.h>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/dorf/game_members.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"
#include "hexwright/dorf/show/trials.hpp"

namespace hexwright::api::dorf_api {
namespace {

using dorf::DealResults;
using dorf::GameResult;
using dorf::QuestGameResult;

template <class Item>
struct PlayedBy : Item {
  std::string player;
};

struct NumberedTurn : dorf::TurnRecord {
  int number = 0;
};

void tile_game_members(Members<GameResult> m) {
  m.named("TileGame", "What a game with no deal added to its first board");
  m("played", &GameResult::played, "Its tiles, with the discarded ones");
  m("discarded", &GameResult::discarded, "Those that had no valid move");
  m("perfect", &GameResult::perfect, "The tiles that became perfect");
  m("perfect_share", &GameResult::perfect_share, "Those over the tiles played");
  m("ruined", &GameResult::ruined, "The tiles that it ruined");
  m("points", &GameResult::points, "Without quests and flags");
}

void summary_members(Members<dorf::Summary> m) {
  m("perfect_share", &dorf::Summary::perfect_share, mean_members, "Over the games");
  m("ruined", &dorf::Summary::ruined, mean_members, "Likewise");
  m("points", &dorf::Summary::points, mean_members, "Likewise");
}

void tile_results_members(Members<TileResults> m) {
  m.named("TileResults", "Games with no quests or stack");
  m.all_of([](auto& results) { return summary_of(results.games); }, summary_members);
  m("games", &TileResults::games, tile_game_members, "Each of them");
  m("policy", &TileResults::policy, dorf::policy_names, "Who played");
  m.all_of(&TileResults::seed, seed_members, "For drawn tiles");
}

void ending_members(Members<QuestGameResult> m) {
  m.named("GameEnd", "How a game with quests ended");
  m(
      "legal", [](auto& game) { return game.ending != dorf::Ending::illegal_move; },
      "False after a move that is not valid");
  m("end", &QuestGameResult::ending, dorf::ending_names, "Why it ended");
  m("score", &QuestGameResult::score, "Its points");
  m("quests_fulfilled", [](auto& game) { return game.level + game.flags_closed; }, "With flags");
  m("tiles_placed", &QuestGameResult::tiles_placed, "The moves played");
  m("discarded", &QuestGameResult::discarded, "The tiles that had no valid move");
  m("stack", &QuestGameResult::stack, "The tiles left");
  m("min_stack", &QuestGameResult::min_stack, "The fewest after any turn");
  m("perfect", &QuestGameResult::perfect, "The perfect tiles on the board");
  m("ruined", &QuestGameResult::ruined, "The ruined ones");
  m("quest_tiles", &QuestGameResult::quest_tiles, "The quest tiles placed");
  m("level", &QuestGameResult::level, "The quests fulfilled, without flags");
  m("flags_closed", &QuestGameResult::flags_closed, "The flags won");
  m("quests_failed", &QuestGameResult::quests_failed, "The quests lost");
  m("quests_open", &QuestGameResult::quests_open, "With flags");
  m("trips", &QuestGameResult::trips, "The moves over 8 tiles from the one before");
  m("late_trips", &QuestGameResult::late_trips, "Those in the later half of its moves");
}

void dealt_game_members(Members<PlayedBy<QuestGameResult>> m) {
  m.named("DealtGame", "One game with quests");
  m.all_of(ending_members);
  m("policy", &PlayedBy<QuestGameResult>::player, "Who played it");
}

void policy_trials_members(Members<PlayedBy<dorf::PolicyTrials>> m) {
  using Trials = dorf::PolicyTrials;
  m.named("PolicyTrials", "The games of one policy, lost ones too");
  m("policy", &PlayedBy<Trials>::player, "Its name, or `the moves given`");
  m("games", [](auto& trials) { return trials.games.size(); }, "How many it played");
  m("alive", &Trials::alive, "Those in which the stack lasted");
  m("stack", &Trials::stack, mean_members, "At the end");
  m("quests", &Trials::quests, mean_members, "Fulfilled, with flags");
  m("score", &Trials::score, mean_members, "At the end");
  m("points_per_tile", &Trials::points_per_tile, mean_members, "Over the moves played");
  m("trips", &Trials::trips, mean_members, "In every 100 moves");
  m("late_trips", &Trials::late_trips, mean_members, "In every 100 moves of a game's later half");
  m("stacks", &Trials::mean_stacks, "The mean at each checkpoint");
}

const QuestGameResult* only_game(const DealResults& results) {
  const auto& games = results.policies.front().games;
  return results.policies.size() == 1 && games.size() == 1 ? &games.front().result : nullptr;
}

std::vector<PlayedBy<dorf::PolicyTrials>> trials_by_player(const DealResults& results) {
  return transformed(results.policies, [&](const dorf::PolicyTrials& trials) {
    return PlayedBy<dorf::PolicyTrials>{trials, player_of(results, trials)};
  });
}

std::vector<PlayedBy<QuestGameResult>> games_by_player(const DealResults& results) {
  std::vector<PlayedBy<QuestGameResult>> games;
  for (const dorf::PolicyTrials& trials : results.policies) {
    for (const auto& game : trials.games) {
      games.push_back({game.result, player_of(results, trials)});
    }
  }
  return games;
}

void deal_results_members(Members<DealResults> m) {
  m.named("DealResults", "Games with quests and a stack");
  m.all_of(only_game, ending_members, "For a single game");
  m(
      "policy", [](auto& results) { return player_of(results, results.policies.front()); },
      "The first of them");
  m("checkpoints", &DealResults::checkpoints,
    "The moves at which stacks are given, up to the last one played");
  m("policies", trials_by_player, policy_trials_members, "How each did");
  m("games", games_by_player, dealt_game_members, "By policy, and then by deal");
  m.all_of(&DealResults::seed, seed_members, "For drawn deals");
}

std::string aim_in_words(dorf::Aim aim) {
  return fmt::format("{} {}", name_of(aim.goal), aim.target);
}

void turn_members(Members<NumberedTurn> m) {
  m("move", &NumberedTurn::number, "From 1");
  m("tile", [](auto& turn) { return turn.piece.segments.text(); }, "As it was dealt");
  m("pos", [](auto& turn) { return turn.move.at; }, position_pair, "Where it went");
  m("turns", [](auto& turn) { return turn.move.turns; }, "Clockwise");
  m("quest", [](auto& turn) { return turn.piece.aim; }, aim_in_words, "Null for a plain tile");
  m("stack", [](auto& turn) { return turn.standing.stack; }, "After the move");
  m("score", [](auto& turn) { return turn.standing.score; }, "Likewise");
  m("level", [](auto& turn) { return turn.standing.pace.level; }, "Likewise");
  m("flags_closed", [](auto& turn) { return turn.standing.flags_closed; }, "Likewise");
  m("quests_failed", [](auto& turn) { return turn.standing.quests_failed; }, "Likewise");
  m("quests_open", &NumberedTurn::quests_open, "Likewise");
}

}  // namespace

void simulation_members(Members<Simulation> m) {
  m.named("Simulation", "Whole games");
  m.one_of(&Simulation::results, "Without a `deal`, or with one", tile_results_members,
           deal_results_members);
}

std::string trace_of(const std::vector<dorf::TurnRecord>& turns) {
  std::string out;
  int number = 0;
  for (const dorf::TurnRecord& turn : turns) {
    out += to_line(json_of(NumberedTurn{turn, ++number}, turn_members)) + "\n";
  }
  return out;
}

}  // namespace hexwright::api::dorf_api
