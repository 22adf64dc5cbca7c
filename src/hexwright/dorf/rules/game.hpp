// A game in progress, from a board file or from one of Dorfromantik's own saves.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/dorf/rules/board.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::dorf {

struct Quest {
  Axial at;
  std::string_view kind;  ///< flag, houses, forest, fields, rail, river or unknown.
  bool exact = false;     ///< Whether the group may not pass the target.
  int target = 0;

  /// "exactly 12 houses".
  [[nodiscard]] std::string goal() const;
};

/// What a save holds beyond the board.
struct Saved {
  std::string_view mode;
  std::int64_t score = 0;
  std::optional<int> stack;  ///< The tiles left; nothing in a mode that never runs out.
  int quests_fulfilled = 0;
  std::vector<Quest> active_quests;    ///< Newest first.
  std::vector<int> ended_quest_moves;  ///< Where their tiles come in the order placed.
};

struct Game {
  Board board;
  std::vector<Tile> next;  ///< The tile in hand first, each as the game shows it.
  std::optional<Saved> saved;
  std::vector<std::string> warnings;
};

/// Judged by content alone, and true of a damaged save too.
bool is_save(std::string_view bytes);

/// Warns where the board that it decodes disagrees with the game's own counters.
Game read_save(const text::Source& source);

/// Reads a save or a board file.
Game read_game(const text::Source& source);

}  // namespace hexwright::dorf
