// What a map offers the factions of each colour, as numbers from which their results are estimated.
#pragma once

#include <cstdint>
#include <string_view>

#include "hexwright/terra/board/map.hpp"

namespace hexwright::terra {

/// *Cheap* land costs one spade. The `home_` and `cheap_` traits count the ways from a home hex to
/// such a hex that is not its neighbour. A *network* is the most home hexes that are joined so.
// clang-format off
enum class Trait : std::uint8_t {
  homes, clashes, coast, rim, remoteness, cheap_beside, two_spades_beside, three_spades_beside,
  cheap_links, dear_links, town_starts, home_ships_1, home_ships_2, home_ships_3, cheap_ships_1,
  cheap_ships_2, home_skips_1, home_skips_2, cheap_skips_1, cheap_skips_2, home_bridges,
  cheap_bridges,
  // The rest do not grow with the board.
  mean_reach, best_reach, easy_cluster, best_start, second_start, ship_network_1, ship_network_2,
  skip_network,
};
// clang-format on

inline constexpr std::size_t trait_count = static_cast<std::size_t>(Trait::skip_network) + 1;
inline constexpr auto all_traits = enumerators<Trait, trait_count>();
using Traits = EnumArray<Trait, double, trait_count>;

/// In their order. Weights that were fitted to other traits are refused by this.
inline constexpr std::string_view trait_names =
    "homes clashes coast rim remoteness cheap_beside two_spades_beside three_spades_beside "
    "cheap_links dear_links town_starts home_ships_1 home_ships_2 home_ships_3 cheap_ships_1 "
    "cheap_ships_2 home_skips_1 home_skips_2 cheap_skips_1 cheap_skips_2 home_bridges "
    "cheap_bridges mean_reach best_reach easy_cluster best_start second_start ship_network_1 "
    "ship_network_2 skip_network";

template <class Bits>
class Colouring;

/// Counts are scaled to the printed board's land. For the bitboards of `with_grid`.
template <class Bits>
PerColour<Traits> traits_of(Colouring<Bits>& colouring);

PerColour<Traits> traits_of(const Map& map);

}  // namespace hexwright::terra
