// What the rules say about a position, without changing it.
#pragma once

#include <cstdlib>

#include "hexwright/terra/rules/game.hpp"

namespace hexwright::terra::rules {

/// The short way round the wheel.
constexpr int wheel_distance(Terrain from, Terrain to) {
  const int steps = from < to ? index_of(to) - index_of(from) : index_of(from) - index_of(to);
  return std::min(steps, colour_count - steps);
}

inline int spades_to_home(const FactionRules& faction, Terrain from) {
  const int distance = wheel_distance(from, faction.home);
  return distance > 0 && faction.fixed_spades > 0 ? faction.fixed_spades : distance;
}

/// Whether the player has reward spades that could change a hex.
inline bool can_use_spades(const Player& player) {
  return player.spades >= std::max(player.faction->fixed_spades, 1) && !player.dropped;
}

/// Where so many spades bring a hex, on the short way home.
Terrain towards_home(Terrain from, Terrain home, int spades);

/// With the bonus tile's, for a faction that has shipping.
int shipping_with_bonus(const Game& game, const Player& player);

/// The hexes that are adjacent to the player's buildings, or within `shipping` of them.
Sites reach_of(const Game& game, const Player& player, int shipping);

inline const Goods& jump_cost(const Player& player) {
  return player.has_stronghold() ? player.faction->stronghold.jump_cost : player.faction->jump_cost;
}

/// With a trading post's coins doubled where no opponent is adjacent.
Goods upgrade_cost(const Game& game, Seat seat, Site site, Building to);

/// Whether the player has the space, used or not.
bool owns(const Game& game, const Player& player, Space space);
inline bool is_open(const Game& game, const Player& player, Space space) {
  return !game.used.has(space) && !player.used.has(space) && owns(game, player, space);
}

/// From buildings and favour tiles. The bonus tile's comes on top.
Goods lasting_income(const Game& game, const Player& player);

/// How many times the player earns the tile's cult reward.
inline int reward_count(const ScoringRules& tile, const Player& player) {
  return (tile.track ? player.cults[*tile.track] : player.priests_placed) / tile.per;
}

/// For passing with `bonus`, with that of favour tiles and bridges.
int pass_vp(const Game& game, Seat seat, Bonus bonus);

/// The steps that the best free space on the track gives.
int best_priest_steps(const Game& game, Track track);

/// What the player would gain by taking an offer.
inline int leech_gain(const Player& player, int offered) {
  return std::min({offered, player.bowls.room(), player.vp + 1});
}

/// The player's buildings that count as one group with `seed` for a town.
Sites town_group(const Game& game, const Player& player, Sites seed);

/// What a group of buildings lacks to be a town. It may have more than enough.
struct Shortfall {
  int power = 0;
  int buildings = 0;

  [[nodiscard]] bool none() const { return power <= 0 && buildings <= 0; }
};
Shortfall town_shortfall(const Game& game, const Player& player, const Sites& group);

/// Whether the Mermaids would found a town by connecting across the water.
bool founds_river_town(const Game& game, const Player& player, River river);

/// The town tiles that are neither taken nor owed.
int town_tiles_left(const Game& game);

int network_size(const Game& game, const Player& player);

/// A player's share of `prizes` when `ahead` players are ahead, and `level` others are tied.
int prize_share(const std::array<int, 3>& prizes, int ahead, int level);
/// What the final scoring would pay now.
int track_vp(const Game& game, Seat seat, Track track);
int network_vp(const Game& game, Seat seat);

}  // namespace hexwright::terra::rules
