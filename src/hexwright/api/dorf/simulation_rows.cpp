#include "hexwright/api/dorf/simulation_rows.hpp"

#include <algorithm>
#include <array>

namespace hexwright::api::dorf_api {
namespace {

using QuestResult = dorf::QuestGameResult;

/// A row has these, then the ending, the score and the points, and then the stacks.
constexpr std::array counters_in_row{
    &QuestResult::tiles_placed,  &QuestResult::discarded,   &QuestResult::stack,
    &QuestResult::min_stack,     &QuestResult::perfect,     &QuestResult::ruined,
    &QuestResult::quest_tiles,   &QuestResult::level,       &QuestResult::flags_closed,
    &QuestResult::quests_failed, &QuestResult::quests_open, &QuestResult::trips,
    &QuestResult::late_trips};

}  // namespace

Numbers row_of(const dorf::GameResult& game, int number) {
  return {game.played, game.discarded, game.perfect, game.ruined, game.points, number};
}

Numbers row_of(const dorf::SampledGame& game, int number) {
  Numbers row;
  for (const auto counter : counters_in_row) row.push_back(game.result.*counter);
  row.insert(row.end(),
             {static_cast<int>(game.result.ending), game.result.score, game.result.points});
  row.insert(row.end(), game.stacks.begin(), game.stacks.end());
  row.push_back(number);
  return row;
}

std::map<int, Numbers> rows_to_show(const Tally& tally) {
  std::map<int, Numbers> rows;
  const auto add = [&](const Numbers& row) {
    if (row.empty() || row.back() < 0 || row.back() >= tally.of) throw damaged_tally();
    rows[static_cast<int>(row.back())] = row;
  };
  for (const auto& entry : tally.rows) add(entry.second);
  if (rows.empty()) add(tally.cut_short);
  return rows;
}

dorf::GameResult game_in_row(const Numbers& row) {
  const auto is_count = [](std::int64_t number) {
    return number >= -dorf::max_tiles && number <= dorf::max_tiles;
  };
  if (row.size() != 6 || !std::all_of(row.begin(), row.begin() + 4, is_count)) {
    throw damaged_tally();
  }
  const auto count = [&](std::size_t at) { return static_cast<int>(row[at]); };
  return {count(0), count(1), count(2), count(3), row[4]};
}

dorf::SampledGame sampled_game_in(const Numbers& row, int length) {
  if (row.size() != counters_in_row.size() + 4 + dorf::checkpoints_of(length).size()) {
    throw damaged_tally();
  }
  auto next = row.begin();
  const auto take = [&](std::int64_t most) {
    if (*next < 0 || *next > most) throw damaged_tally();
    return static_cast<int>(*next++);
  };
  constexpr int most_counted = 10 * dorf::max_count;
  dorf::SampledGame game;
  for (const auto counter : counters_in_row) game.result.*counter = take(most_counted);
  game.result.ending = static_cast<dorf::Ending>(take(static_cast<int>(dorf::Ending::stopped)));
  game.result.score = *next++;
  game.result.points = *next++;
  while (next + 1 != row.end()) game.stacks.push_back(take(most_counted));
  return game;
}

}  // namespace hexwright::api::dorf_api
