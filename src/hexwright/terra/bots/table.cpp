#include "hexwright/terra/bots/table.hpp"

#include <algorithm>
#include <string>

#include "hexwright/core/check.hpp"
#include "hexwright/terra/rules/queries.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra::bots {

using namespace rules;

namespace {

[[noreturn]] void refuse_for_want_of_sites(const FactionRules& faction) {
  throw text::InputError("the map has too few hexes for the first dwellings of the " +
                             std::string(faction_titles[faction.id]) +
                             (faction.walks_rivers() ? ", which must touch water" : ""),
                         {.field = "map"});
}

}  // namespace

Factions Lineup::possible() const {
  // The seats are filled from each of these in turn, and each colour takes one.
  Factions seated;
  EnumSet<Terrain> taken;
  for (const Factions& offered : {Factions::of(factions), group, pool()}) {
    if (taken.count() >= players) break;
    const EnumSet<Terrain> before = taken;
    offered.for_each([&](FactionId id) {
      if (before.has(rulebook().factions[id].home)) return;
      seated.add(id);
      taken.add(rulebook().factions[id].home);
    });
  }
  return seated;
}

bool Lineup::has_new_factions() const {
  bool has = false;
  possible().for_each([&](FactionId id) { has = has || !is_of_base_game(id); });
  return has;
}

Lineup lineup_of(const Setup& setup) {
  Lineup lineup{.players = static_cast<int>(setup.seats.size()),
                .fire_and_ice = {.scoring = setup.final_tile.has_value()},
                .scoring = setup.scoring,
                .bonuses = setup.bonuses};
  for (const Setup::Entrant& seat : setup.seats) {
    lineup.factions.push_back(seat.faction);
    lineup.start_vp[seat.faction] = seat.start_vp;
  }
  return lineup;
}

bool can_meet(const std::vector<FactionId>& factions) {
  EnumSet<Terrain> homes;
  for (const FactionId id : factions) homes.add(rulebook().factions[id].home);
  return homes.count() == std::ssize(factions);
}

void check_lineup(const Land& land, const Lineup& lineup) {
  const text::Place field{.field = "factions"};
  if (std::ssize(lineup.factions) > lineup.players) {
    throw text::InputError(text::count_of(std::ssize(lineup.factions), "faction") +
                               " are named for " + text::count_of(lineup.players, "player"),
                           field, "name fewer, or give them as the `group` to draw from");
  }
  PerTerrainInPlay<std::optional<FactionId>> settled;
  for (const FactionId id : lineup.factions) {
    std::optional<FactionId>& other = settled[rulebook().factions[id].home];
    if (other) {
      throw text::InputError(
          "the " + std::string(faction_titles[*other]) + " and the " +
              std::string(faction_titles[id]) +
              (is_of_base_game(id) ? " have the same home terrain" : " are two sides of one board"),
          field, "name at most one faction of each colour or board");
    }
    other = id;
  }
  const Factions possible = lineup.possible();
  const TileCounts counts = land.map().counts();
  for (const FactionRules& faction : rulebook().factions) {
    if (!possible.has(faction.id) || faction.picks_colour() ||
        counts[faction.home] >= faction.first_dwellings) {
      continue;
    }
    throw text::InputError("the map has " + text::count_of(counts[faction.home], "hex", "hexes") +
                               " of " + std::string(terrain_names[faction.home]) + ", and the " +
                               std::string(faction_titles[faction.id]) + " need " +
                               std::to_string(faction.first_dwellings) +
                               " for their first dwellings",
                           {.field = "map"});
  }
  // Whatever the others take, a colour must be left for each who picks one.
  possible.for_each([&](FactionId id) {
    const FactionRules& faction = rulebook().factions[id];
    if (!faction.picks_colour()) return;
    const Game game(land, {.seats = {{id}}});
    const auto suits = [&](Terrain colour) {
      return !failed(check_pick(game, game.players[0], colour));
    };
    if (std::count_if(colours.begin(), colours.end(), suits) < lineup.players) {
      refuse_for_want_of_sites(faction);
    }
  });
}

void check_first_sites(const Game& game) {
  if (game.phase >= Phase::first_bonuses) return;
  const auto is_picking = [](const Player& each) {
    return !each.dropped && each.colour == Terrain::water;
  };
  const auto picking = std::count_if(game.players.begin(), game.players.end(), is_picking);
  for (const Player& player : game.players) {
    const auto suits = [&](Terrain colour) { return !failed(check_pick(game, player, colour)); };
    const bool has_room =
        is_picking(player)
            ? std::count_if(colours.begin(), colours.end(), suits) >= picking
            : (first_sites(game, player, player.colour) | player.buildings).count() >=
                  player.faction->first_dwellings;
    if (!has_room && !player.dropped) refuse_for_want_of_sites(*player.faction);
  }
}

Setup deal(const Lineup& lineup, search::Random& random) {
  const Rulebook& book = rulebook();
  Setup setup{.options = EnumSet<Option>::of(league_options)};

  auto tiles = all_scoring_tiles;
  const auto comes_too_late = [&] {
    for (int round = 1; round <= last_round; ++round) {
      if (round > book.scoring[tiles[round - 1]].latest_round) return true;
    }
    return false;
  };
  do {
    random.shuffle(tiles);
  } while (comes_too_late());
  std::copy_n(tiles.begin(), last_round, setup.scoring.begin());

  auto bonuses = all_bonuses;
  random.shuffle(bonuses);
  for (int i = 0; i < lineup.players + spare_bonus_tiles; ++i) setup.bonuses.add(bonuses[i]);

  if (lineup.scoring) setup.scoring = *lineup.scoring;
  if (lineup.bonuses.any()) setup.bonuses = lineup.bonuses;

  std::vector<FactionId> drawn;
  for (const FactionId id : all_factions) {
    if (lineup.pool().has(id) || lineup.group.has(id)) drawn.push_back(id);
  }
  random.shuffle(drawn);
  EnumSet<Terrain> homes;
  const auto seat = [&](FactionId id) {
    if (homes.count() == lineup.players || homes.has(book.factions[id].home)) return;
    homes.add(book.factions[id].home);
    setup.seats.push_back({id, lineup.start_vp[id]});
    if (const auto& option = book.factions[id].option) setup.options.add(*option);
  };
  std::for_each(lineup.factions.begin(), lineup.factions.end(), seat);
  for (const FactionId id : drawn) {
    if (lineup.group.has(id)) seat(id);
  }
  const int from_group = homes.count();
  std::for_each(drawn.begin(), drawn.end(), seat);
  // A group that leaves seats over must not always have the first ones.
  if (lineup.factions.empty() && from_group > 0 && from_group < lineup.players) {
    random.shuffle(setup.seats);
  }
  if (lineup.fire_and_ice.scoring) {
    setup.options.add(Option::final_scoring);
    setup.final_tile = random.pick(all_final_tiles);
  }
  return setup;
}

void play_out(Game& game, const Chooser& choose, std::vector<Deed>* deeds) {
  while (const std::optional<Seat> seat = come_to_decision(game, deeds)) {
    const std::optional<Move> move = choose(game, *seat);
    if (!move) return;
    make_move(game, *seat, *move);
    HEXWRIGHT_CHECK(game.is_consistent());
    if (deeds == nullptr) continue;
    for (const Action& action : *move) deeds->push_back({*seat, action});
  }
}

}  // namespace hexwright::terra::bots
