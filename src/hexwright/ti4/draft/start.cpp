#include "hexwright/ti4/draft/start.hpp"

#include <fmt/format.h>

#include <algorithm>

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

std::vector<Candidate> deal_factions(const DraftOptions& options, search::Random& random) {
  std::vector<Candidate> pool = required_factions(options);
  std::vector<const Faction*> others = options.catalogue.factions();
  std::erase_if(others, [&](const Faction* faction) {
    return !faction->sets.meets(options.sets) || is_banned(faction, options) ||
           is_among(pool, faction);
  });
  random.shuffle(others);

  const int players = options.table.board->players;
  const int required = static_cast<int>(pool.size());
  const int most = required + static_cast<int>(others.size());
  const int count =
      options.faction_count.value_or(std::max({std::min(players + 3, most), players, required}));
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
  std::sort(pool.begin(), pool.end(), [](const Candidate& a, const Candidate& b) {
    return std::pair(a.faction->short_name, a.faction->id) <
           std::pair(b.faction->short_name, b.faction->id);
  });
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
  const int players = options.table.board->players;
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

}  // namespace

const Board& board_to_draft_on(int players, Sets sets) {
  // The only board for seven that has slices needs lanes, which says more than "no slices".
  return players == 7 ? board_named("7p_alt") : usual_board(players, sets);
}

Draft start_draft(const DraftOptions& options, std::uint64_t seed,
                  const search::Observer& observer) {
  const Board& board = *options.table.board;
  check_lanes(board.frame, options.sets);
  check_names(options.names, {.field = "names"});
  search::Random random(seed);
  Offer offer{.catalogue = options.catalogue,
              .table = options.table,
              .sets = options.sets,
              .seed = seed,
              .players = options.names,
              .labels = options.labels};
  for (int number = 1; number <= board.players && options.names.empty(); ++number) {
    offer.players.push_back(fmt::format("Player {}", number));
  }
  offer.factions = deal_factions(options, random);
  if (!options.keeps_order && !options.names.empty()) random.shuffle(offer.players);
  offer.pool = make_pool(pool_options(options, offer.factions), seed, observer);
  return Draft(std::move(offer), {.field = options.given.empty() ? "factions" : "pool"});
}

}  // namespace hexwright::ti4
