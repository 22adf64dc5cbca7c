// A game in progress: the board with its groups, the open quests, the hand and the counters.
//
// A move spends a tile of the stack, and the game ends when the stack is empty. A perfect tile
// earns one back, and a fulfilled quest five. This is all that a player can see. What is left to
// chance, such as the tiles to come and which quests turn into flags, is in odds/dealt_game.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/dorf/rules/quest.hpp"

namespace hexwright::dorf {

/// The game shows the tile in hand and the next two.
inline constexpr int known_tiles = 3;
inline constexpr int max_open_quests = 10'000;
inline constexpr int max_waiting_tiles = 10'000;
/// Of the stack, the level or any other counter but the score.
inline constexpr int max_count = 100'000'000;

/// A tile with its inside and its quest.
struct Piece {
  Piece() = default;
  explicit Piece(const Segments& inside) : segments(inside) {}
  /// With its segments guessed.
  explicit Piece(const Tile& edges)
      : segments(guess_segments(edges)), is_guessed(!segments.empty()) {}

  Segments segments;
  std::optional<Kind> quest;  ///< Nothing for a plain tile.
  std::optional<Aim> aim;  ///< Set when the tile comes into the hand, and gone once it has ended.
  int turns = 0;  ///< How far a save has its segments turned clockwise from the way it was dealt.
  bool is_guessed = false;
  bool is_preplaced = false;  ///< It waited out on the map, and joined with no move.

  [[nodiscard]] Tile tile() const { return segments.tile(); }
  [[nodiscard]] bool is_as_guessed() const {
    return is_guessed && segments == guess_segments(tile());
  }

  /// Turned the shortest way to `lying`, which is a rotation of its edges.
  [[nodiscard]] Piece turned_to(const Tile& lying) const;
};

std::vector<Piece> pieces_of(const std::vector<Tile>& tiles);
std::vector<Tile> tiles_of(const std::vector<Piece>& pieces);

/// In the order of a save's numbers for them.
enum class Mode : std::uint8_t {
  classic,
  tutorial,
  creative,
  custom,
  quick,
  hard,
  monthly,
  unknown
};
inline constexpr std::array<std::string_view, 8> mode_names{
    "Classic", "Tutorial", "Creative", "Custom", "Quick", "Hard", "Monthly", "Unknown"};

constexpr std::string_view name_of(Mode mode) { return mode_names[static_cast<int>(mode)]; }
constexpr int usual_difficulty(Mode mode) {
  return mode == Mode::monthly ? monthly_difficulty : classic_difficulty;
}

/// The game's counters.
struct Standing {
  Mode mode = Mode::classic;
  std::int64_t score = 0;
  /// The tiles left, the hand included. Nothing if it is unknown, or never runs out.
  std::optional<int> stack;
  std::optional<int> moves_left;  ///< Nothing if the moves have no limit.
  Pace pace;
  int flags_closed = 0;
  int quests_failed = 0;

  [[nodiscard]] int quests_fulfilled() const { return pace.level + flags_closed; }

  friend bool operator==(const Standing&, const Standing&) = default;
};

/// A pre-placed tile that has not been reached. A save gives its section of the map, not its cell.
struct WaitingTile {
  int section_x = 0;
  int section_y = 0;
  int id = 0;  ///< Of a quest tile.

  /// From its section's centre, along the further of the map's two axes. A hex is 1.7 high.
  [[nodiscard]] double distance_to(Axial at) const;
  /// Whether a tile at that position could touch it.
  [[nodiscard]] bool may_lie_beside(Axial at) const;
};

/// What is kept of a placed tile besides its segments.
struct TileHistory {
  std::optional<Kind> quest;
  bool is_guessed = false;
  bool is_preplaced = false;
};

enum class Origin : std::uint8_t { board_file, save, game_file };

struct Game {
  Board board;
  Groups groups;                     ///< Empty until `has_groups()`.
  std::vector<TileHistory> history;  ///< In the order placed; likewise.
  std::vector<Quest> quests;         ///< Oldest first.
  std::vector<Piece> next;           ///< The tile in hand first, each as the game shows it.
  Standing standing;
  std::vector<WaitingTile> waiting;
  Origin origin = Origin::board_file;
  std::vector<std::string> warnings;  ///< From reading it.

  /// A board file has only edges, so its groups are made only when they are needed.
  [[nodiscard]] bool has_groups() const { return std::ssize(history) == board.size(); }
  void guess_groups();

  /// Adds a tile as it lies, and opens its quest. Nothing is paid or judged.
  void set_up(Axial at, const Piece& piece);

  /// The tiles as they lie, in the order placed, each with its open quest.
  [[nodiscard]] std::vector<Piece> pieces() const;

  /// Replaces the tiles, the groups and the quests. `pieces` are for the same positions.
  void rebuild(const std::vector<Placement>& positions, const std::vector<Piece>& pieces);

  [[nodiscard]] GroupId group_of(const Quest& quest) const {
    return groups.of_tile(board.find(quest.at), quest.kind);
  }
  [[nodiscard]] int open_number_quests() const;
  /// Those that have been reached, in that order.
  [[nodiscard]] std::vector<Axial> preplaced_tiles() const;
  [[nodiscard]] int guessed_tiles() const;
  /// Whether a tile at that position could touch a pre-placed one that has not been reached.
  [[nodiscard]] bool may_meet_waiting_tile(Axial at) const;

  /// Matching edges, less those by which a pre-placed tile joined.
  [[nodiscard]] int paid_edges() const;
  /// What the board and the counters of quests add up to.
  [[nodiscard]] std::int64_t score_by_count() const;
  /// The stack that the game must have started with, if no tile was discarded.
  [[nodiscard]] std::optional<int> start_stack() const;

  [[nodiscard]] bool is_consistent() const;
};

}  // namespace hexwright::dorf
