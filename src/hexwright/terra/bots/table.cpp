#include "hexwright/terra/bots/table.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "hexwright/core/check.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra::bots {

using namespace rules;

Factions Lineup::possible() const {
  // The seats are filled from each of these in turn, and each colour takes one.
  Factions seated;
  EnumSet<Terrain> taken;
  for (const Factions& offered : {Factions::of(factions), group, Factions::of(all_factions)}) {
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
  PerColour<std::optional<FactionId>> settled;
  for (const FactionId id : lineup.factions) {
    std::optional<FactionId>& other = settled[rulebook().factions[id].home];
    if (other) {
      throw text::InputError("the " + std::string(faction_titles[*other]) + " and the " +
                                 std::string(faction_titles[id]) + " have the same home terrain",
                             field, "name at most one faction of each colour");
    }
    other = id;
  }
  const Factions possible = lineup.possible();
  const TileCounts counts = land.map().counts();
  for (const FactionRules& faction : rulebook().factions) {
    if (!possible.has(faction.id) || counts[faction.home] >= faction.first_dwellings) continue;
    throw text::InputError("the map has " + text::count_of(counts[faction.home], "hex", "hexes") +
                               " of " + std::string(terrain_names[faction.home]) + ", and the " +
                               std::string(faction_titles[faction.id]) + " need " +
                               std::to_string(faction.first_dwellings) +
                               " for their first dwellings",
                           {.field = "map"});
  }
}

Setup deal(const Lineup& lineup, search::Random& random) {
  const Rulebook& book = rulebook();
  Setup setup{.options = EnumSet<Option>::of(all_options)};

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

  auto drawn = all_factions;
  random.shuffle(drawn);
  EnumSet<Terrain> homes;
  const auto seat = [&](FactionId id) {
    if (homes.count() == lineup.players || homes.has(book.factions[id].home)) return;
    homes.add(book.factions[id].home);
    setup.seats.push_back({id, lineup.start_vp[id]});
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
  return setup;
}

void play_out(Game& game, const Chooser& choose, std::vector<Deed>* deeds) {
  while (game.phase != Phase::over) {
    Move move;
    std::optional<Seat> seat = next_to_decide(game);
    if (seat) {
      move = choose(game, *seat);
    } else if (const std::optional<Deed> deed = next_automatic(game)) {
      seat = deed->seat;
      move = Move::of(deed->action);
    } else {
      throw std::logic_error("a game that is not over has no next step");
    }
    make_move(game, *seat, move);
    HEXWRIGHT_CHECK(game.is_consistent());
    if (deeds == nullptr) continue;
    for (const Action& action : move) deeds->push_back({*seat, action});
  }
}

}  // namespace hexwright::terra::bots
