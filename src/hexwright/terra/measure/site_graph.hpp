// A map as the estimate sees it: each land hex as a start for the factions of its own colour.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hexwright/terra/board/map.hpp"

namespace hexwright::terra {

/// The ways in which one hex lies near another. None of them has a neighbour but the first.
enum class Nearness : std::uint8_t { beside, skip_1, skip_2, ship_1, ship_2, ship_3, bridge };
inline constexpr auto all_nearnesses = enumerators<Nearness, 7>();

struct SiteGraph {
  /// For each nearness, the hexes that cost 0, 1, 2 and 3 spades. Then the homes and the hexes of
  /// one spade that a chain of such *easy* hexes leads to; and the water, the rim and the centre.
  static constexpr int trait_count = 4 * all_nearnesses.size() + 13;
  /// A site hears from its easy neighbours, from the others, from the homes that are a skip or a
  /// short voyage away, and from other colours a skip away.
  static constexpr int link_kinds = 4;

  struct Site {
    Hex hex = 0;
    Terrain colour{};
    std::array<float, trait_count> traits{};
    std::array<int, link_kinds + 1> link_bounds{};  ///< Of each kind, in `links`.
  };

  Board board;
  std::vector<Site> sites;
  std::vector<int> links;  ///< Places in `sites`.
};

template <class Bits>
class Colouring;

/// For the bitboards of `with_grid`. It reuses the room that `graph` has.
template <class Bits>
void fill_graph(const Colouring<Bits>& colouring, SiteGraph& graph);

SiteGraph graph_of(const Map& map);

}  // namespace hexwright::terra
