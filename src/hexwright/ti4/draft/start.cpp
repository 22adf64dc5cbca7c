#include "hexwright/ti4/draft/start.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/lists.hpp"
#include "hexwright/search/random.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/generate/setup.hpp"

namespace hexwright::ti4 {
namespace {

bool is_banned(const Faction* faction, const DraftOptions& options) {
  return std::count(options.banned_factions.begin(), options.banned_factions.end(), faction) > 0;
}

bool is_among(const std::vector<Candidate>& pool, const Faction* faction) {
  return std::any_of(pool.begin(), pool.end(),
                     [&](const Candidate& each) { return each.faction == faction; });
}

std::vector<Candidate> required_factions(const DraftOptions& options) {
  std::vector<Candidate> pool;
  for (const Candidate& candidate : options.required_factions) {
    const std::string& name = candidate.faction->name;
    const text::Place place{.field = "factions"};
    if (is_banned(candidate.faction, options)) {
      throw text::InputError(name + " is also banned", place, "ask for one or the other");
    }
    if (!candidate.faction->sets.meets(options.sets)) {
      throw text::InputError(
          name + " is not in the sets in use", place,
          "add " + text::list_of(names_in(candidate.faction->sets), "or") + " to the sets");
    }
    if (!is_among(pool, candidate.faction)) pool.push_back(within(candidate, options.sets));
  }
  return pool;
}

void sort_by_name(std::vector<Candidate>& pool) {
  std::sort(pool.begin(), pool.end(), [](const Candidate& a, const Candidate& b) {
    return std::pair(a.faction->short_name, a.faction->id) <
           std::pair(b.faction->short_name, b.faction->id);
  });
}

/// Those of the sets that are not banned or among `pool`, and whose homes are not `laid`.
std::vector<const Faction*> other_factions(const DraftOptions& options,
                                           const std::vector<Candidate>& pool,
                                           const std::vector<Tile>& laid) {
  std::vector<const Faction*> others = options.catalogue.factions();
  std::erase_if(others, [&](const Faction* faction) {
    return !faction->sets.meets(options.sets) || is_banned(faction, options) ||
           is_among(pool, faction) || std::any_of(laid.begin(), laid.end(), [&](Tile tile) {
             return std::any_of(faction->homes.begin(), faction->homes.end(),
                                [&](Tile home) { return home->number == tile->number; });
           });
  });
  return others;
}

std::vector<Candidate> deal_factions(const DraftOptions& options, search::Random& random) {
  std::vector<Candidate> pool = required_factions(options);
  std::vector<const Faction*> others =
      other_factions(options, pool, options.table.frame({}, {}).tiles());
  random.shuffle(others);

  const int players = options.table.players();
  const int required = static_cast<int>(pool.size());
  const int most = required + static_cast<int>(others.size());
  const int usual =
      std::max({std::min(players + 3, most - options.bans * players), players, required});
  const int count = options.deals_factions ? players : options.faction_count.value_or(usual);
  if (count < std::max(players, required)) {
    throw text::InputError(
        fmt::format("a pool of {} is too small for {}", text::count_of(count, "faction"),
                    count < players ? text::count_of(players, "player")
                                    : fmt::format("the {} that are required", required)),
        {.field = "faction_count"}, fmt::format("use at least {}", std::max(players, required)));
  }
  for (const Faction* faction : others) {
    if (static_cast<int>(pool.size()) == count) break;
    pool.push_back(within({faction, faction->homes}, options.sets));
    if (count == players && !settle_homes(pool)) pool.pop_back();
  }
  if (static_cast<int>(pool.size()) < count) {
    throw text::InputError(fmt::format("only {} of the {} factions can be had", pool.size(), count),
                           {.field = options.faction_count ? "faction_count" : "ban"},
                           "add a set, ban fewer factions, or ask for less");
  }
  sort_by_name(pool);
  return pool;
}

/// The homes with a planet that are not banned, and that nobody could need for a seat.
std::vector<Tile> minor_homes(const DraftOptions& options, const std::vector<Candidate>& playing) {
  std::vector<Tile> homes;
  for (const Faction* faction : options.catalogue.factions()) {
    const Tile home = faction->homes.front();
    if (faction->borrows_home() || home->planets.empty() || !options.sets.has(home->set)) continue;
    if (std::count(options.excluded.begin(), options.excluded.end(), home) > 0) continue;
    if (is_banned(faction, options)) continue;
    homes.push_back(home);
  }
  for (const Candidate& candidate : playing) {
    for (const Tile needed : candidate.homes) {
      std::erase_if(homes, [&](Tile home) { return home->number == needed->number; });
    }
  }
  return homes;
}

PoolOptions pool_options(const DraftOptions& options, const std::vector<Candidate>& factions) {
  PoolOptions pool{.table = options.table,
                   .box = tiles_in_box(options.catalogue, options.sets, options.excluded),
                   .required = checked_required(options.required, options.sets, options.excluded),
                   .limits = options.limits,
                   .given = options.given};
  for (const Slice& slice : options.given) {
    for (const Tile tile : slice) {
      check_available(tile, options.sets, options.excluded, "pool");
      std::erase(pool.box, tile);
      std::erase(pool.required, tile);
    }
  }
  const int players = options.table.players();
  pool.slices = options.slice_count.value_or(usual_slice_count(players, options.table, pool.box));
  if (pool.slices < players) {
    throw text::InputError(fmt::format("{} players need {} slices or more", players, players),
                           {.field = "slices"}, fmt::format("use {} to {}", players, max_slices));
  }
  if (options.table.kind == DraftKind::minor) {
    for (const Tile home : minor_homes(options, factions)) pool.box.push_back(home);
  }
  return pool;
}

/// The pool that was dealt now only says how large the drawn one will be.
void open_bans(const DraftOptions& options, Offer& offer) {
  std::vector<Candidate> all = required_factions(options);
  offer.ban_round = {options.bans, static_cast<int>(offer.factions.size() - all.size()),
                     transformed(all, &Candidate::faction)};
  for (const Faction* faction :
       other_factions(options, all, offer.table.frame(offer.pool.common, {}).tiles())) {
    all.push_back(within({faction, faction->homes}, options.sets));
  }
  sort_by_name(all);
  offer.factions = std::move(all);
}

void order_players(const DraftOptions& options, search::Random& random, Offer& offer) {
  std::vector<std::pair<std::string, std::string>> players;
  for (int i = 0; i < options.table.players() && options.names.empty(); ++i) {
    players.emplace_back(fmt::format("Player {}", i + 1), "");
  }
  for (const std::string& name : options.names) players.emplace_back(name, "");
  for (std::size_t i = 0; i < std::min(options.teams.names.size(), players.size()); ++i) {
    players[i].second = options.teams.names[i];
  }
  if (!options.keeps_order && !options.names.empty()) random.shuffle(players);
  for (const auto& [name, team] : players) {
    // Partners by chance follow each other in the shuffled order.
    const std::string drawn(1, static_cast<char>('A' + offer.players.size() / 2));
    if (options.draws_teams || !team.empty()) {
      offer.teams.names.push_back(options.draws_teams ? drawn : team);
    }
    offer.players.push_back(name);
  }
  if (options.draws_teams && options.keeps_order) random.shuffle(offer.teams.names);
}

}  // namespace

const Board& board_to_draft_on(int players, Sets sets) {
  // The only board for seven that has slices needs lanes, which says more than "no slices".
  return players == 7 ? board_named("7p_alt") : usual_board(players, sets);
}

Draft start_draft(const DraftOptions& options, std::uint64_t seed,
                  const search::Observer& observer) {
  if (!options.table.map) check_lanes(options.table.board->frame, options.sets);
  check_names(options.names, {.field = "names"});
  if (!options.draws_teams) options.teams.check(options.table.players(), {.field = "teams"});
  search::Random random(seed);
  Offer offer{.catalogue = options.catalogue,
              .table = options.table,
              .sets = options.sets,
              .seed = seed,
              .labels = options.labels,
              .deals_factions = options.deals_factions,
              .teams = {.seats = options.teams.seats}};
  offer.factions = deal_factions(options, random);
  order_players(options, random, offer);
  offer.teams.check(options.table.players(), {.field = "teams"});
  if (!options.table.map) {
    offer.pool = make_pool(pool_options(options, offer.factions), seed, observer);
  }
  if (options.bans > 0) open_bans(options, offer);
  const char* const field = !options.given.empty() ? "pool"
                            : options.bans > 0     ? "bans"
                                                   : "factions";
  return Draft(std::move(offer), {.field = field});
}

}  // namespace hexwright::ti4
