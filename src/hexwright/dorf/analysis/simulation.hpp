// Whole games under a policy.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hexwright/dorf/advice/policy.hpp"
#include "hexwright/search/progress.hpp"
#include "hexwright/search/statistics.hpp"

namespace hexwright::dorf {

/// What the tiles played added to the board that they started on.
struct GameResult {
  int played = 0;  ///< Discarded tiles too.
  int discarded = 0;
  int perfect = 0;
  int ruined = 0;
  std::int64_t points = 0;

  [[nodiscard]] double perfect_share() const { return played == 0 ? 0 : 1.0 * perfect / played; }
};

/// Plays the tiles in order. The policy is shown three at a time, and nothing else about them.
/// The observer's progress is in tiles; if it stops the game, the result is that of the moves made.
GameResult play_game(Board& board, std::span<const Tile> tiles, Strategy strategy,
                     const search::Observer& observer = {});

struct TileOptions {
  std::vector<Tile> given;  ///< With none, tiles are drawn from the seed.
  int skip = 0;
  std::optional<int> length;
  std::optional<int> games;
  std::uint64_t seed = 1;
};

/// The tiles of a simulation's games: a given list cut into lengths, or drawn ones.
class TileSupply {
 public:
  /// Throws InputError, at the field `tiles` or `length`, for too few tiles or too many.
  TileSupply(TileOptions options, const Board& start);

  [[nodiscard]] int games() const { return games_; }
  /// Nothing for given tiles.
  [[nodiscard]] std::optional<std::uint64_t> seed() const {
    return options_.given.empty() ? std::optional(options_.seed) : std::nullopt;
  }
  [[nodiscard]] std::vector<Tile> tiles_of(int game) const;

 private:
  TileOptions options_;
  int length_ = 0;
  int games_ = 0;
};

inline constexpr int usual_game_length = 1'000;

/// Throws InputError, at `field`, if so many moves would take the board past its limit.
void check_room(int tiles, int moves, const std::string& field);

using search::Estimate;

/// Means over games.
struct Summary {
  Estimate perfect_share;
  Estimate ruined;
  Estimate points;
};

Summary summary_of(const std::vector<GameResult>& games);

}  // namespace hexwright::dorf
