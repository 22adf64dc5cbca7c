#include "hexwright/dorf/show/trials.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/draw/chart.hpp"
#include "hexwright/draw/terminal.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::dorf {
namespace {

using Table = std::vector<std::vector<std::string>>;

std::string with_error(const search::Estimate& estimate, int decimals) {
  std::string mean = fmt::format("{:.{}f}", estimate.mean, decimals);
  if (!estimate.standard_error) return mean;
  return fmt::format("{} ± {:.{}f}", mean, *estimate.standard_error, decimals);
}

std::string one_game_in_words(const QuestGameResult& game) {
  const std::string moves = tiles_in_words(game.tiles_placed);
  const std::string end =
      game.is_alive() ? fmt::format("After {} the stack holds {}; at its lowest it held {}.", moves,
                                    with_commas(game.stack), with_commas(game.min_stack))
                      : fmt::format("The stack ran out after {}.", moves);
  const bool is_legal = game.ending != Ending::illegal_move;
  return fmt::format(
      "{}{}\nScore {}. Tiles: {} perfect, {} ruined, {} discarded.\n"
      "Quests: {} fulfilled and {} flags won, {} failed, {} open.\n"
      "Trips of over 8 tiles: {}, with {} in the later half.\n",
      is_legal ? "" : fmt::format("Move {} is not valid. ", with_commas(game.tiles_placed + 1)),
      end, with_commas(game.score), with_commas(game.perfect), with_commas(game.ruined),
      game.discarded, game.level, game.flags_closed, game.quests_failed, game.quests_open,
      with_commas(game.trips), with_commas(game.late_trips));
}

std::string policies_in_words(const DealResults& results) {
  std::string out;
  for (const PolicyTrials& trials : results.policies) {
    out += fmt::format("Played by {}, the stack lasted in {} of {}, at {:.1f} points a tile.\n",
                       player_of(results, trials), trials.alive(),
                       text::count_of(std::ssize(trials.games), "game"),
                       trials.points_per_tile().mean);
  }
  return out;
}

std::string policies_table(const DealResults& results) {
  Table rows{
      {"Policy", "Alive", "Stack", "Quests", "Score", "Points a tile", "Trips", "Late trips"}};
  for (const PolicyTrials& trials : results.policies) {
    rows.push_back({player_of(results, trials),
                    fmt::format("{} of {}", trials.alive(), trials.games.size()),
                    with_error(trials.stack(), 0), with_error(trials.quests(), 1),
                    with_error(trials.score(), 0), with_error(trials.points_per_tile(), 1),
                    with_error(trials.trips(), 1), with_error(trials.late_trips(), 1)});
  }
  return draw::format_table(rows) +
         "Means over all games, lost ones too, ± their standard errors. Quests include flags.\n"
         "Trips are the moves in 100 that are over 8 tiles from the one before. Late ones are "
         "those "
         "of a game's later half.\n";
}

std::string stacks_table(const DealResults& results) {
  constexpr std::size_t columns = 5;
  const std::vector<int>& moves = results.checkpoints;
  const std::size_t stride = std::max<std::size_t>((moves.size() + columns - 2) / columns, 1);
  const auto row_of = [&](std::string name, const auto& values) {
    std::vector<std::string> row{std::move(name)};
    for (std::size_t i = (moves.size() - 1) % stride; i < moves.size(); i += stride) {
      row.push_back(fmt::format("{:.0f}", 1.0 * values[i]));
    }
    return row;
  };
  Table rows{row_of("Stack at move", moves)};
  for (const PolicyTrials& trials : results.policies) {
    rows.push_back(row_of(player_of(results, trials), trials.mean_stacks()));
  }
  return draw::format_table(rows);
}

std::string heading_of(const DealResults& results) {
  const std::string player =
      results.policies.size() > 1 ? "each policy" : player_of(results, results.policies.front());
  if (!results.seed) return fmt::format("The deal given, played by {}.", player);
  return fmt::format("Drawn {} deals of up to {} moves, played by {}. Seed {}, Hexwright {}.",
                     name_of(results.mode), with_commas(results.length), player, *results.seed,
                     version);
}

}  // namespace

std::string player_of(const DealResults& results, const PolicyTrials& trials) {
  return std::string(results.is_replay ? "the moves given" : name_of(trials.policy));
}

std::string trials_report(const DealResults& results) {
  const auto& games = results.policies.front().games;
  const bool is_one_game = results.policies.size() == 1 && games.size() == 1;
  const std::string verdict =
      is_one_game ? one_game_in_words(games.front().result) : policies_in_words(results);
  return fmt::format("{}\n{}\n\n{}{}", verdict, heading_of(results),
                     is_one_game ? "" : policies_table(results) + "\n", stacks_table(results));
}

draw::Picture stack_chart(const DealResults& results, double width) {
  const std::vector<int>& moves = results.checkpoints;
  const bool is_mean = results.policies.front().games.size() > 1;
  draw::Chart chart{.title = "The stack over time",
                    .x_label = "Moves",
                    .y_label = is_mean ? "Mean tiles in the stack; a lost game counts as 0"
                                       : "Tiles in the stack",
                    .x_most = 1.0 * std::max(moves.back(), 1),
                    .width = width,
                    .is_linear = true};
  for (const PolicyTrials& trials : results.policies) {
    draw::Series& series = chart.series.emplace_back();
    series.name = fmt::format("{}: alive in {} of {}", player_of(results, trials), trials.alive(),
                              trials.games.size());
    const std::vector<double> stacks = trials.mean_stacks();
    for (std::size_t i = 0; i < moves.size(); ++i) {
      series.points.push_back({1.0 * moves[i], stacks[i]});
    }
  }
  return draw::plot(chart);
}

}  // namespace hexwright::dorf
