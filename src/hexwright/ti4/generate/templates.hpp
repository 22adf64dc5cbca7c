// A template gives every position of a board a role. docs/ti4-reference.md has the file format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/text/lines.hpp"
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

/// Throws InputError.
Template read_template(const text::Source& source);
std::string write_template(const Template& plan);

/// Whether a text opens as a template does.
bool is_template(const text::Source& source);

/// From data/ti4/templates.txt. The first is the default.
std::vector<const Template*> templates_for(const Board& board);

/// Throws InputError for an unknown name.
const Template& template_named(std::string_view name, const Board& board);

}  // namespace hexwright::ti4
