// The colours that the factions of Fire & Ice pick and unlock.
#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules::steps {

Fault pick_colour(Game& game, Player& player, Terrain colour) {
  if (!game.turn.new_home) return Fault::not_owed;
  if (!is_colour(colour)) return Fault::foreign_terrain;
  if (const Fault fault = check_pick(game, player, colour); failed(fault)) return fault;
  game.turn.new_home = false;
  player.colour = colour;
  if (player.faction->walks_rivers()) {
    player.unlocked.add(colour);
  } else if (player.faction->home == Terrain::water) {
    player.home = colour;
  }
  return Fault::none;
}

Fault unlock(Game& game, Player& player, Terrain colour) {
  if (player.priest_choices == 0) return Fault::not_owed;
  if (--player.priest_choices == 0) player.choosing_income = false;
  if (colour == Terrain::water) {
    player.priests += std::min(player.room_for_priests(), 1);
    return Fault::none;
  }
  if (!is_colour(colour)) return Fault::foreign_terrain;
  if (player.unlocked.has(colour)) return Fault::colour_unlocked;
  player.unlocked.add(colour);
  ++player.priest_limit;
  return pay(player, {.coins = price_for(game, player, player.faction->unlock_price, colour)});
}

}  // namespace hexwright::terra::rules::steps
