// What a host asks for.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hexwright/ti4/board/rules.hpp"
#include "hexwright/ti4/board/wishes.hpp"
#include "hexwright/ti4/generate/templates.hpp"

namespace hexwright::ti4 {

enum class Method : std::uint8_t { search, tiers };
inline constexpr Names<2> method_names{"search", "tiers"};

struct Pin {
  int position = 0;
  Tile tile = nullptr;
  bool is_lock = false;  ///< It keeps a tile of an existing map where it lies.
};

struct Recipe {
  Galaxy frame;   ///< The board. Its slots with no tile are dealt.
  Counts counts;  ///< Of the finished map, fixed tiles included.
  /// A template's roles. Without them, any tile may go on any slot.
  std::optional<ByPosition<SlotPiles>> piles;
  bool frame_may_clash = false;  ///< Drafted slices stay as they are.

  Catalogue catalogue;
  Sets sets{Set::base, Set::pok};
  Mode mode = Mode::balanced;
  Method method = Method::search;
  std::optional<double> conflict;  ///< In place of the mode's range.
  HouseRules house_rules = all_house_rules;
  Wishing wishing = Wishing::beside;  ///< For the factions whose homes lie on the frame.
  bool heeds_peers = true;  ///< Whether the search also evens out the other tools' measures.
  std::vector<Pin> pins;
  std::vector<Tile> excluded;
  std::vector<Tile> required;
  std::optional<std::uint64_t> evaluations;
};

Recipe recipe_for(const Board& board);
Recipe recipe_for(const Template& plan);

/// The board of an existing map, with its homes and its numbers of blue and red tiles.
Recipe recipe_for(const Galaxy& galaxy);

}  // namespace hexwright::ti4
