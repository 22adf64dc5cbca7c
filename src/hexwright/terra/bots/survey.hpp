// What the map offers one player: room to grow, neighbours, towns in the making and a network.
// Everything is a count of hexes by what they cost, so it means the same on any map.
#pragma once

#include <array>

#include "hexwright/terra/rules/game.hpp"

namespace hexwright::terra::bots {

using rules::Game;
using rules::Player;
using rules::Seat;
using rules::Site;
using rules::Sites;

/// The opponents, as far as one player's move cannot change them.
struct Rivals {
  Rivals() = default;
  Rivals(const Game& game, Seat seat);

  Sites buildings;
  Sites beside;  ///< Adjacent to their buildings.
  Sites wanted;  ///< What they could soon build on, for a spade at most.
  /// Their networks, largest first: now, and after one more step of shipping.
  std::array<int, rules::max_players - 1> networks{};
  std::array<int, rules::max_players - 1> next_networks{};
};

/// A group of buildings that is not yet a town.
struct Hamlet {
  int power_short = 0;
  int buildings_short = 0;
  int spades_short = 0;  ///< For the cheapest hexes that would make up the buildings.
  int cheap_room = 0;    ///< Adjacent hexes that cost a spade at most.
};

struct Survey {
  /// For a town that two groups cannot make together.
  static constexpr int hopeless = 7;

  Survey() = default;
  Survey(const Game& game, Seat seat, const Rivals& rivals);

  // Vacant hexes, by the spades that they cost.
  std::array<int, 4> adjacent{};
  std::array<int, 4> distant{};       ///< In reach only by ship or jump.
  std::array<int, 2> one_level_on{};  ///< What more shipping, or a longer carpet, would add.
  std::array<int, 2> two_levels_on{};
  std::array<int, 2> one_dwelling_on{};  ///< What building on the cheap hexes would add.
  std::array<int, 2> contested{};
  int cheap_by_bridge = 0;
  int cheap_beside_rivals = 0;
  int home_anywhere = 0;

  int dwellings_beside_rivals = 0;
  int rival_buildings_beside = 0;
  int power_on_offer = 0;  ///< If each of those were upgraded.
  int rival_sites_beside = 0;

  rules::ShortList<Hamlet, 3> hamlets;  ///< The nearest to a town first.
  int short_after_dwelling = hopeless;  ///< The power lacking if one dwelling joined two of them.
  int spades_to_join = 0;
  int short_after_bridge = hopeless;
  int own_bridge_sites = 0;  ///< With an own building at each end.

  int groups = 0;
  int network = 0;
  int next_network = 0;  ///< After one more step of shipping.
  int last_network = 0;  ///< After all of them.
};

}  // namespace hexwright::terra::bots
