// What the rules say about a position, without changing it.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "hexwright/terra/rules/fault.hpp"
#include "hexwright/terra/rules/game.hpp"

namespace hexwright::terra::rules {

/// The short way round the wheel.
constexpr int wheel_distance(Terrain from, Terrain to) {
  const int steps = from < to ? index_of(to) - index_of(from) : index_of(from) - index_of(to);
  return std::min(steps, colour_count - steps);
}

/// From a colour, for a faction that digs.
inline int spades_to_home(const Player& player, Terrain from) {
  const int distance = wheel_distance(from, player.colour);
  if (distance == 0) return player.home == Terrain::ice ? 1 : 0;
  return player.faction->fixed_spades > 0 ? player.faction->fixed_spades : distance;
}

/// The short way, which may not pass through home.
int spades_between(const Player& player, Terrain from, Terrain to);

/// Whether the player has reward spades that could change a hex.
inline bool can_use_spades(const Player& player) {
  return player.spades >= std::max(player.faction->fixed_spades, 1) && !player.dropped;
}

/// Where so many spades bring a hex, on the short way home.
Terrain towards_home(const Player& player, Terrain from, int spades);

/// The vacant hexes that have a colour, and so can be transformed.
Sites open_land(const Game& game);
/// The vacant hexes that the player could build on as they are.
Sites vacant_homes(const Game& game, const Player& player);
/// Where the player's first dwellings could go with that colour.
Sites first_sites(const Game& game, const Player& player, Terrain colour);

bool is_rival_home(const Game& game, const Player& player, Terrain colour);
inline int price_for(const Game& game, const Player& player, ColourPrice price, Terrain colour) {
  return is_rival_home(game, player, colour) ? price.home : price.plain;
}
/// At set-up, or as the Shapeshifters' new home.
Fault check_pick(const Game& game, const Player& player, Terrain colour);

/// With the bonus tile's, for a faction that has shipping.
int shipping_with_bonus(const Game& game, const Player& player);

/// The hexes that are adjacent to the player's buildings, or within `shipping` of them. The
/// Riverwalkers reach only those along the water.
Sites reach_of(const Game& game, const Player& player, int shipping);

inline const Goods& jump_cost(const Player& player) {
  return player.has_stronghold() ? player.faction->stronghold.jump_cost : player.faction->jump_cost;
}

/// With a trading post's coins doubled where no opponent is adjacent.
Goods upgrade_cost(const Game& game, Seat seat, Site site, Building to);

/// The spaces that the player has, used or not.
EnumSet<Space> spaces_of(const Game& game, const Player& player);
inline bool is_covered(const Game& game, const Player& player, Space space) {
  const bool reuses = player.has_stronghold() && player.faction->stronghold.reuses_power_spaces;
  return player.used.has(space) || (game.used.has(space) && !reuses);
}
inline Goods space_cost(const Game& game, const Player& player, Space space) {
  const SpaceRules& terms = game.book->spaces[space];
  Goods cost = terms.cost;
  if (terms.shared) cost.power -= player.faction->power_discount;
  return cost;
}

/// From buildings and favour tiles. The bonus tile's comes on top.
Goods lasting_income(const Game& game, const Player& player);

/// How many times the player earns the tile's cult reward.
inline int reward_count(const ScoringRules& tile, const Player& player) {
  return (tile.track ? player.cults[*tile.track] : player.priests_placed) / tile.per;
}

/// For passing with `bonus`, with that of favour tiles and the stronghold.
int pass_vp(const Game& game, Seat seat, Bonus bonus);

/// The steps that the best free space on the track gives.
inline int best_priest_steps(const Game& game, Track track) {
  const auto& spaces = game.book->priest_spaces;
  const int first_free = std::countr_one(game.priest_spaces_taken[track].bits());
  return first_free < std::ssize(spaces) ? spaces[first_free] : 1;
}

/// What the Acolytes' stronghold adds to that.
inline int extra_priest_steps(const Player& player) {
  return player.has_stronghold() ? player.faction->stronghold.extra_priest_steps : 0;
}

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
/// What the game's final tile counts in one network of the player, and in the best. Without a tile
/// they are 0.
int final_tile_value(const Game& game, const Player& player, const Sites& network);
int final_tile_value(const Game& game, const Player& player);

/// A player's share of `prizes` when `ahead` players are ahead, and `level` others are tied.
inline int prize_share(const std::array<int, 3>& prizes, int ahead, int level) {
  const auto prize = [&](int place) { return place < std::ssize(prizes) ? prizes[place] : 0; };
  if (level == 0) return prize(ahead);
  const int two = prize(ahead) + prize(ahead + 1);
  return level == 1 ? two / 2 : (two + prize(ahead + 2)) / (level + 1);
}
/// What the final scoring would pay now.
int track_vp(const Game& game, Seat seat, Track track);
int network_vp(const Game& game, Seat seat);
int final_tile_vp(const Game& game, Seat seat);

}  // namespace hexwright::terra::rules
