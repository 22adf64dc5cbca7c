#include "hexwright/dorf/analysis/simulation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/dorf/advice/adviser.hpp"
#include "hexwright/dorf/odds/classic_mix.hpp"
#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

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

TileSupply::TileSupply(TileOptions options, const Board& start) : options_(std::move(options)) {
  const int held = static_cast<int>(options_.given.size());
  const int left = std::max(held - options_.skip, 0);
  const int games = options_.games.value_or(1);
  length_ = options_.length.value_or(held == 0 ? usual_game_length : std::max(left / games, 1));
  games_ = options_.games.value_or(std::max(left / length_, 1));
  if (held > 0 && std::int64_t{length_} * games_ > left) {
    throw text::InputError(
        fmt::format("the list has {}, too few for {} of {} after skipping {}", tiles_in_words(held),
                    text::count_of(games_, "game"), length_, options_.skip),
        {.field = "tiles"}, "ask for fewer or shorter games");
  }
  check_room(start.size(), length_, options_.length ? "length" : "tiles");
}

std::vector<Tile> TileSupply::tiles_of(int game) const {
  if (!options_.given.empty()) {
    const auto first = options_.given.begin() + options_.skip + game * length_;
    return {first, first + length_};
  }
  search::Random random(search::seed_of_game(options_.seed, game));
  std::vector<Tile> tiles(length_);
  for (Tile& tile : tiles) tile = draw_classic_tile(random);
  return tiles;
}

void check_room(int tiles, int moves, const std::string& field) {
  if (moves <= max_tiles - tiles) return;
  throw text::InputError("the board would grow too large", {.field = field},
                         "the limit is " + tiles_in_words(max_tiles));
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
