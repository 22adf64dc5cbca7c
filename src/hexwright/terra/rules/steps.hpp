// The parts of the referee, for each other's use. Others go through `apply`.
#pragma once

#include "hexwright/terra/rules/action.hpp"
#include "hexwright/terra/rules/fault.hpp"
#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::rules::steps {

// holdings.cpp
Fault pay(Player& player, const Goods& cost);
void gain(Player& player, const Goods& goods);
void gain_spades(Game& game, Player& player, int spades);
void receive(Game& game, Player& player, const Gift& gift);
Fault buy_token(Player& player);
Fault burn(Player& player, int power);
Fault convert(Game& game, Seat seat, const Action& conversion);
Fault advance(Game& game, Seat seat, Verb which);
Fault use(Game& game, Seat seat, Space space);
Fault waive(Game& game, Seat seat, Right right, int count);

// colours.cpp
Fault pick_colour(Game& game, Player& player, Terrain colour);
Fault unlock(Game& game, Player& player, Terrain colour);

// cults.cpp
void climb(Game& game, Player& player, Track track, int steps);
void gain_keys(Game& game, Player& player, int keys);
Fault step_up(Game& game, Player& player, Track track, int steps);
Fault step_back(Game& game, Player& player, Track track, int steps);
Fault send_priest(Game& game, Seat seat, Track track, int steps);

// terraforming.cpp
void set_terrain(Game& game, Site site, Terrain to);
Fault dig(Game& game, Seat seat, int spades);
Fault transform(Game& game, Seat seat, Site site, Terrain to);
Fault build(Game& game, Seat seat, Site site);
Fault finish_transforming(Game& game, Player& player);

// buildings.cpp
void mark_layout(Game& game, Site site, int change);
void place(Game& game, Seat seat, Site site, Building kind);
Fault upgrade(Game& game, Seat seat, Site site, Building to);
Fault build_bridge(Game& game, Seat seat, Site from, Site to);
Fault connect(Game& game, Player& player, River river);
Fault take_favour(Game& game, Player& player, Favour tile);
Fault take_town(Game& game, Player& player, TownTile tile, int copies);

// offers.cpp
void make_offers(Game& game, Seat seat, Site site);
Fault answer_offer(Game& game, Seat seat, const Action& answer);
void close_offers(Game& game, Seat seat, bool refused);
void lapse_offers(Game& game, Seat seat, int before);

// rounds.cpp
void seek_setup_step(Game& game);
Fault begin_action(Game& game, Seat seat);
Fault pass(Game& game, Seat seat, Bonus tile);
Fault end_turn(Game& game, Seat seat);
void drop_out(Game& game, Seat seat);
Fault collect_reward(Game& game, Player& player);
Fault collect_income(Game& game, Player& player);
Fault score_final(Game& game, Seat seat, const Action& scoring);

}  // namespace hexwright::terra::rules::steps
