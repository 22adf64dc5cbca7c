#include "hexwright/terra/rules/game.hpp"

#include <algorithm>

#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules {
namespace {

bool holdings_are_in_bounds(const Player& player) {
  const FactionRules& faction = *player.faction;
  const Bowls& bowls = player.bowls;
  return std::min({player.vp, player.coins, player.workers, player.priests, player.keys,
                   player.spades, player.bridges_left, bowls.first, bowls.second, bowls.third}) >=
             0 &&
         (bowls.tokens() <= faction.bowls.tokens() || !is_of_base_game(faction.id)) &&
         player.room_for_priests() >= 0 && player.shipping <= faction.shipping.top &&
         player.digging <= faction.digging.top;
}

bool buildings_add_up(const Game& game, const Player& player) {
  PerBuilding<int> counted;
  bool sound = !(player.in_towns - player.buildings).any();
  player.buildings.for_each([&](Site site) {
    const Terrain home = player.faction->home;
    sound = sound && (game.terrain[site] == home || home == Terrain::water) &&
            game.building[site] != Building::none;
    if (sound) ++counted[game.building[site]];
  });
  return sound && counted == player.built &&
         std::all_of(all_buildings.begin(), all_buildings.end(), [&](Building kind) {
           return counted[kind] <= game.book->buildings[kind].supply;
         });
}

/// Each hex is either one player's, or vacant in its own colour.
bool land_adds_up(const Game& game) {
  Sites seen;
  int count = 0;
  for (const Sites& sites : game.vacant) {
    seen |= sites;
    count += sites.count();
  }
  for (const Player& player : game.players) {
    seen |= player.buildings;
    count += player.buildings.count();
  }
  for (Site site = 0; site < game.land->size(); ++site) {
    const bool is_vacant = game.vacant[game.terrain[site]].has(site);
    if (is_vacant != (game.building[site] == Building::none)) return false;
  }
  return count == game.land->size() && seen.count() == count;
}

template <class Count>
int over_players(const Game& game, const Count& count) {
  int sum = 0;
  for (const Player& player : game.players) sum += count(player);
  return sum;
}

bool cults_add_up(const Game& game) {
  int spaces_taken = 0;
  for (const Track track : all_tracks) {
    spaces_taken += game.priest_spaces_taken[track].count();
    const int on_top = over_players(game, [&](const Player& each) {
      return each.cults[track] < cult_top ? 0 : 1 + each.cults[track] - cult_top;
    });
    if (on_top != (game.tops_taken.has(track) ? 1 : 0)) return false;
  }
  return spaces_taken == over_players(game, [](const Player& each) { return each.priests_placed; });
}

bool tiles_add_up(const Game& game) {
  for (const Favour tile : all_favours) {
    const int held = over_players(game, [&](const Player& each) { return each.favours.has(tile); });
    if (held + game.favours_left[tile] != game.book->favours[tile].copies) return false;
  }
  for (const Bonus tile : all_bonuses) {
    const int held = over_players(game, [&](const Player& each) { return each.bonus == tile; });
    if (held + (game.free_bonuses.has(tile) ? 1 : 0) > 1) return false;
  }
  int towns_taken = 0;
  for (const TownTile tile : all_town_tiles) {
    const TownRules& town = game.book->towns[tile];
    if (town.option && !game.options.has(*town.option)) continue;
    towns_taken += town.copies - game.towns_left[tile];
  }
  const int bridges_left = over_players(game, [](const Player& each) { return each.bridges_left; });
  return towns_taken == over_players(game, [](const Player& each) { return each.towns; }) &&
         bridges_left + game.bridges.size() == game.seats() * bridges_each;
}

}  // namespace

Game::Game(const Land& map, const Setup& setup)
    : land(&map),
      book(&rulebook()),
      options(setup.options),
      scoring(setup.scoring),
      final_tile(setup.final_tile),
      free_bonuses(setup.bonuses) {
  for (const Setup::Entrant& entrant : setup.seats) {
    const FactionRules& faction = book->factions[entrant.faction];
    order.push_back(static_cast<std::uint8_t>(seats()));
    players.push_back({.faction = &faction,
                       .home = faction.home,
                       .colour = faction.picks_colour() ? Terrain::water : faction.home,
                       .vp = entrant.start_vp,
                       .coins = faction.start.coins,
                       .workers = faction.start.workers,
                       .priests = faction.start.priests,
                       .bowls = faction.bowls,
                       .cults = faction.cults,
                       .priest_limit = faction.priest_limit,
                       .shipping = faction.shipping.start,
                       .jump = faction.jump});
  }
  building.fill(Building::none);
  for (Site site = 0; site < map.size(); ++site) {
    terrain[site] = map.terrain(site);
    vacant[terrain[site]] |= Sites::only(site);
  }
  for (const Favour tile : all_favours) {
    favours_left[tile] = static_cast<std::uint8_t>(book->favours[tile].copies);
  }
  for (const TownTile tile : all_town_tiles) {
    const TownRules& town = book->towns[tile];
    const bool in_game = !town.option || options.has(*town.option);
    towns_left[tile] = static_cast<std::uint8_t>(in_game ? town.copies : 0);
  }
  steps::seek_setup_step(*this);
}

bool Game::is_consistent() const {
  const auto is_sound = [&](const Player& player) {
    return holdings_are_in_bounds(player) && buildings_add_up(*this, player);
  };
  return std::all_of(players.begin(), players.end(), is_sound) && land_adds_up(*this) &&
         cults_add_up(*this) && tiles_add_up(*this);
}

}  // namespace hexwright::terra::rules
