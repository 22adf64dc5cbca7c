// A template gives every position of a board a role.
#pragma once

#include <cstdint>
#include <string>

#include "hexwright/ti4/board/boards.hpp"
#include "hexwright/ti4/board/geometry.hpp"

namespace hexwright::ti4 {

enum class Mode : std::uint8_t { balanced, conflictive, random };
inline constexpr Names<3> mode_names{"balanced", "conflictive", "random"};

/// Starts with the tiers, in their order.
enum class Pile : std::uint8_t { b1, b2, b3, blue, red };
inline constexpr Names<5> pile_names{"B1", "B2", "B3", "B", "R"};

constexpr bool is_tier(Pile pile) { return pile < Pile::blue; }
constexpr Back back_of(Pile pile) { return pile == Pile::red ? Back::red : Back::blue; }

/// A tile's tier, or red.
Pile pile_of(const System& system);

/// What one slot is dealt from. It is red in every mode or in none.
struct SlotPiles {
  Pile balanced = Pile::blue;
  Pile conflictive = Pile::blue;

  [[nodiscard]] Pile in(Mode mode) const;
  friend bool operator==(SlotPiles, SlotPiles) = default;
};

struct Template {
  std::string name;
  std::string about;
  Galaxy frame;  ///< Its homes, holes, lanes and fixed tiles; the other slots are not yet dealt.
  ByPosition<SlotPiles> piles{};

  /// Of its piles and fixed tiles together.
  [[nodiscard]] Counts counts() const;
};

}  // namespace hexwright::ti4
