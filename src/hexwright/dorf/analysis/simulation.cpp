#include "hexwright/dorf/analysis/simulation.hpp"

#include <algorithm>

#include "hexwright/dorf/advice/adviser.hpp"

namespace hexwright::dorf {

GameResult play_game(Board& board, std::span<const Tile> tiles, Strategy strategy,
                     const search::Observer& observer) {
  const BoardCounts before = board.counts();
  Adviser adviser(board);
  GameResult result;
  for (std::size_t turn = 0; turn < tiles.size(); ++turn) {
    const auto known = tiles.subspan(turn, std::min<std::size_t>(known_tiles, tiles.size() - turn));
    if (const auto move = adviser.best_move(pieces_of({known.begin(), known.end()}), strategy)) {
      adviser.place(*move);
    } else {
      ++result.discarded;
    }
    ++result.played;
    if (observer && !observer({.done = turn + 1, .total = tiles.size()})) break;
  }
  const BoardCounts after = board.counts();
  result.perfect = after.perfect - before.perfect;
  result.ruined = after.ruined - before.ruined;
  result.points = after.points() - before.points();
  return result;
}

Summary summary_of(const std::vector<GameResult>& games) {
  const auto over_games = [&](const auto& measure) {
    std::vector<double> values;
    values.reserve(games.size());
    for (const GameResult& game : games) values.push_back(static_cast<double>(measure(game)));
    return search::estimate_of(values);
  };
  return {over_games([](const GameResult& game) { return game.perfect_share(); }),
          over_games([](const GameResult& game) { return game.ruined; }),
          over_games([](const GameResult& game) { return game.points; })};
}

}  // namespace hexwright::dorf
