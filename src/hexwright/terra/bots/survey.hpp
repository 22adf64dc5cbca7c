// What the map offers one player: room to grow, neighbours, towns in the making and a network.
// Everything is a count of hexes by what they cost, so it means the same on any map.
#pragma once

#include <array>

#include "hexwright/terra/bots/estate.hpp"

namespace hexwright::terra::bots {

/// The opponents, taken together.
struct Rivals {
  /// `estates` are up to date.
  Rivals(const Game& game, Seat seat, const Estates& estates);

  /// The largest first.
  using Ranking = std::array<int, rules::max_players - 1>;

  Sites buildings;
  Sites beside;  ///< Adjacent to their buildings.
  Sites wanted;  ///< What they could soon build on, for a spade at most.
  Ranking networks{};
  Ranking next_networks{};  ///< After one more step of shipping.
  Ranking building_counts{};
  Ranking tile_values{};
};

/// A group of buildings that is not yet a town.
struct Hamlet {
  int power_short = 0;
  int buildings_short = 0;
  int spades_short = 0;  ///< For the cheapest hexes that would make up the buildings.
  int cheap_room = 0;    ///< Adjacent hexes that cost a spade at most.
  int dwellings = 0;
  int trading_posts = 0;
};

struct Survey {
  /// For a town that two groups cannot make together.
  static constexpr int hopeless = 7;

  Survey() = default;
  Survey(const Game& game, Seat seat, const Estate& estate, const Rivals& rivals);

  // Vacant hexes, by the spades that they cost. A volcano counts as 1, or 2 at the higher price,
  // and a colour that is locked as 2.
  std::array<int, 4> adjacent{};
  std::array<int, 4> distant{};       ///< In reach only by ship or jump.
  std::array<int, 2> one_level_on{};  ///< What more shipping, or a longer carpet, would add.
  std::array<int, 2> two_levels_on{};
  std::array<int, 2> one_dwelling_on{};  ///< What building on the cheap hexes would add.
  std::array<int, 2> contested{};
  int cheap_by_bridge = 0;
  int cheap_beside_rivals = 0;
  int cheap_on_edge = 0;
  int home_anywhere = 0;
  int best_other_home = 0;  ///< The most hexes in reach of a colour that could be had instead.

  int dwellings_beside_rivals = 0;
  int rival_buildings_beside = 0;
  std::array<int, rules::max_players> power_on_offer{};  ///< By seat, if each were upgraded.
  int rival_sites_beside = 0;

  rules::ShortList<Hamlet, 3> hamlets;  ///< The nearest to a town first.
  int short_after_dwelling = hopeless;  ///< The power lacking if one dwelling joined two of them.
  int spades_to_join = 0;
  int short_after_bridge = hopeless;
  int own_bridge_sites = 0;  ///< With an own building at each end.

  /// What one dwelling could add to the largest network: for a spade at most, and at any price.
  std::array<int, 2> network_by_dwelling{};
};

}  // namespace hexwright::terra::bots
