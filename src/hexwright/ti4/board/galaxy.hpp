// A Twilight Imperium 4 map.
//
// Position 0 is the centre and position 1 is due north of it; rings run clockwise. Two systems are
// adjacent when they touch, or when a hyperlane line joins them. The rulebook forbids two adjacent
// anomalies, and two adjacent systems with the same kind of wormhole: such a pair is a clash.
//
// A slot is a place for a system, other than the centre. It belongs to its nearest home, ties split
// it evenly, and what a home's slots hold is what that seat is worth.
//
// Left out: faction abilities, the planets in the homes, exploration, trade goods that make up for
// a poor seat, and whatever lies off the board, such as the wormhole nexus.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hexwright/hex/axial.hpp"
#include "hexwright/ti4/tiles/catalogue.hpp"

namespace hexwright::ti4 {

inline constexpr int centre = 0;
inline constexpr int max_rings = 6;
inline constexpr int min_players = 2;
inline constexpr int max_players = 8;

/// The first position of a ring beyond the centre.
constexpr int ring_start(int ring) { return 1 + 3 * ring * (ring - 1); }
inline constexpr int position_count = ring_start(max_rings + 1);

hex::Axial hex_at(int position);
std::optional<int> position_at(hex::Axial hex);
int ring_of(int position);

/// Where a position goes when the map is turned clockwise by sixths of a circle.
int turned_position(int position, int turns);

enum class Kind : std::uint8_t {
  hole,
  system,
  home,
  lane,
  parked,  ///< A tile that is not part of the board, which a map string puts at its edge.
};

struct Cell {
  Kind kind = Kind::hole;
  Tile tile = nullptr;  ///< Null for a hole, a home with no faction, and a slot not yet dealt.
  int turns = 0;        ///< Of a lane, clockwise.

  friend bool operator==(const Cell&, const Cell&) = default;
};

struct Counts {
  int blue = 0;
  int red = 0;

  [[nodiscard]] int& of(Back back) { return back == Back::blue ? blue : red; }
  friend bool operator==(Counts, Counts) = default;
};

class Galaxy {
 public:
  Cell& operator[](int position) { return cells_[position]; }
  const Cell& operator[](int position) const { return cells_[position]; }

  /// One past the last position that is not a hole.
  [[nodiscard]] int extent() const;
  [[nodiscard]] std::vector<int> positions_of(Kind kind) const;
  [[nodiscard]] bool is_slot(int position) const;
  [[nodiscard]] std::vector<int> slots() const;
  [[nodiscard]] std::optional<int> position_of(Tile tile) const;

  /// Every tile that it holds, by position.
  [[nodiscard]] std::vector<Tile> tiles() const;

  /// The homes as people sit: clockwise from seat 1, which is the first from north unless it is
  /// fixed.
  [[nodiscard]] std::vector<int> seating() const;

  /// Makes a home seat 1, however the map is turned. A drafted map's seats keep their numbers so.
  void fix_first_seat(int home) { first_seat_ = home; }
  [[nodiscard]] std::optional<int> fixed_first_seat() const { return first_seat_; }

  /// Of the tiles on its slots.
  [[nodiscard]] Counts counts() const;

  /// The base game, and every set that its systems and lanes come from.
  [[nodiscard]] Sets sets() const;

  /// Clockwise by sixths of a circle, lanes and all.
  [[nodiscard]] Galaxy turned(int turns) const;

  /// Whether each cell holds what its kind allows. A map may still break any rule of the game.
  [[nodiscard]] bool is_consistent() const;

  friend bool operator==(const Galaxy& a, const Galaxy& b) { return a.cells_ == b.cells_; }

 private:
  std::array<Cell, position_count> cells_{};
  std::optional<int> first_seat_;
};

}  // namespace hexwright::ti4
