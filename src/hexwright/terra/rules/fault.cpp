#include "hexwright/terra/rules/fault.hpp"

namespace hexwright::terra::rules {

std::string_view rule_broken(Fault fault) {
  switch (fault) {
    case Fault::none:
      break;
    case Fault::game_over:
      return "the game is over";
    case Fault::dropped_out:
      return "a player who has dropped out takes no more turns or offers";
    case Fault::out_of_turn:
      return "it is another player's turn";
    case Fault::wrong_phase:
      return "that cannot be done in this part of the round";
    case Fault::no_action_left:
      return "a turn has only one action";
    case Fault::action_missing:
      return "a turn needs an action";
    case Fault::short_of_coins:
      return "there are not enough coins";
    case Fault::short_of_workers:
      return "there are not enough workers";
    case Fault::short_of_priests:
      return "there are not enough priests";
    case Fault::short_of_power:
      return "there is not enough power in bowl III";
    case Fault::short_of_vp:
      return "there are not enough VP";
    case Fault::cannot_burn:
      return "burning takes two tokens from bowl II for each power";
    case Fault::no_such_conversion:
      return "there is no such conversion";
    case Fault::occupied:
      return "the hex already has a building";
    case Fault::not_home:
      return "a dwelling needs home terrain";
    case Fault::out_of_reach:
      return "the hex is out of reach";
    case Fault::second_jump:
      return "a tunnel or carpet serves one hex a turn";
    case Fault::short_of_spades:
      return "there are not enough spades";
    case Fault::same_terrain:
      return "the hex has that terrain already";
    case Fault::giants_only_home:
      return "the Giants transform only to their home terrain";
    case Fault::not_a_neighbour:
      return "a sandstorm turns a neighbour of an own building to home terrain";
    case Fault::too_many_hexes:
      return "these spades cannot be spread over so many hexes";
    case Fault::two_short_of_home:
      return "spades may leave only one hex short of home";
    case Fault::spades_unused:
      return "all bought spades must be used";
    case Fault::build_elsewhere:
      return "the dwelling must stand on a hex that was just transformed";
    case Fault::none_in_supply:
      return "no such building is left in the supply";
    case Fault::not_own_building:
      return "the player has no building there";
    case Fault::no_such_upgrade:
      return "upgrades go from D to TP, from TP to TE or SH, and from TE to SA";
    case Fault::top_level:
      return "the faction cannot advance any further there";
    case Fault::not_owed:
      return "the player is not owed that";
    case Fault::still_owed:
      return "the turn cannot end before all that its action gave is taken or given up";
    case Fault::tile_gone:
      return "no such tile is left";
    case Fault::favour_held:
      return "nobody may hold two favour tiles of a kind";
    case Fault::bad_step_back:
      return "a step back goes from 8 or 9 to no lower than 7, before a town tile";
    case Fault::no_such_priest_space:
      return "no such space is free on that track";
    case Fault::space_not_owned:
      return "the player does not have that action";
    case Fault::space_used:
      return "that action has been used in this round";
    case Fault::no_bridge_left:
      return "a player has only three bridges";
    case Fault::no_bridge_site:
      return "a bridge joins two land hexes across the water between them";
    case Fault::bridge_taken:
      return "there is a bridge there already";
    case Fault::bridge_unanchored:
      return "a bridge needs an own building at one end";
    case Fault::no_river_town:
      return "only the Mermaids connect across water, and only where that founds a town";
    case Fault::no_such_offer:
      return "no such offer of power is open";
    case Fault::offer_lapsed:
      return "an offer cannot be taken after a later one, or after converting";
    case Fault::offers_open:
      return "the round waits until every offer of power is answered";
    case Fault::bonus_needed:
      return "passing takes a bonus tile in every round but the last";
    case Fault::bonus_unavailable:
      return "that bonus tile is held, or is not in the game";
    case Fault::short_of_tokens:
      return "there are not enough power tokens";
    case Fault::short_of_steps:
      return "a volcano costs all its steps on one track";
    case Fault::colour_taken:
      return "that colour is taken";
    case Fault::colour_barren:
      return "that colour has too few hexes for the first dwellings";
    case Fault::colour_unlocked:
      return "that colour is unlocked already";
    case Fault::colour_locked:
      return "the Riverwalkers build only on the colours that they have unlocked";
    case Fault::not_on_water:
      return "the Riverwalkers' first dwellings must touch water";
    case Fault::priest_unchosen:
      return "the priests of the income must first be taken or given for colours";
    case Fault::lasting_terrain:
      return "ice and volcanoes cannot be transformed";
    case Fault::foreign_terrain:
      return "the faction cannot make that terrain";
    case Fault::no_spades:
      return "the faction buys no spades";
  }
  return {};
}

}  // namespace hexwright::terra::rules
