// One player's buildings as groups and networks, with what lies round them. Most moves leave most
// of this as it was, so it is kept.
#pragma once

#include <array>
#include <cstdint>

#include "hexwright/terra/rules/game.hpp"

namespace hexwright::terra::bots {

using rules::Game;
using rules::Player;
using rules::Seat;
using rules::Site;
using rules::Sites;

/// Buildings, with all that lies round them.
struct Group {
  Sites sites;
  Sites around;
  Sites bridge_ends;
  std::array<Sites, 3> reach;  ///< With 0, 1 and 2 more levels of shipping, or of carpet.
};

/// What the player reaches from a site with so many more levels.
const Sites& range_from(const rules::Land& land, const Player& player, int more, Site site);

class Estate {
 public:
  static constexpr int most_buildings = 17;

  struct Network {
    Sites sites;
    Sites reach;
  };

  /// Brings it up to date. It serves one player on one map.
  void follow(const Game& game, const Player& player);

  rules::ShortList<Group, most_buildings> groups;  ///< Each is joined by adjacency.
  Group all;
  rules::ShortList<Network, most_buildings> networks;
  /// The largest network, with 0, 1 and 2 more levels as far as the player can advance.
  std::array<int, 3> largest{};
  int tile_value = 0;
  int tile_promise = 0;  ///< What it could soon be.

 private:
  void find_groups(const Game& game, const Player& player);
  void find_networks(const Game& game, const Player& player);

  std::uint64_t key_ = 0;
};

using Estates = std::array<Estate, rules::max_players>;

}  // namespace hexwright::terra::bots
