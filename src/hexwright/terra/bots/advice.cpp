#include "hexwright/terra/bots/advice.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "hexwright/terra/bots/table.hpp"
#include "hexwright/terra/bots/tree_search.hpp"
#include "hexwright/text/error.hpp"

namespace hexwright::terra::bots {
namespace {

using rules::FactionId;

bool has_room_for(const rules::Land& land, const rules::Setup& setup) {
  try {
    check_first_sites(Game(land, setup));
    return true;
  } catch (const text::InputError&) {
    return false;
  }
}

/// Those that could take the next seat.
std::vector<FactionId> free_factions(const Replay& record, rules::Setup setup) {
  const auto& factions = rules::rulebook().factions;
  EnumSet<Terrain> taken = record.open.picked;
  for (const auto& seat : setup.seats) taken.add(factions[seat.faction].home);
  setup.seats.emplace_back();
  std::vector<FactionId> free;
  for (const rules::FactionRules& faction : factions) {
    setup.seats.back().faction = faction.id;
    const bool is_in_game = !faction.option || setup.options.has(*faction.option);
    if (is_in_game && !taken.has(faction.home) && has_room_for(record.land, setup)) {
      free.push_back(faction.id);
    }
  }
  if (free.empty()) {
    throw text::InputError("the map has room for no faction that is left", {.field = "map"});
  }
  return free;
}

/// The later seats are drawn from one order, so that each faction meets much the same rivals.
rules::Setup filled_table(const Replay& record, FactionId next, search::Random& random) {
  rules::Setup setup = record.history.setup;
  setup.seats.push_back({next, record.open.start_vp[next]});
  auto order = rules::all_factions;
  random.shuffle(order);
  for (int seat = 1; seat < record.open.count; ++seat) {
    const std::vector<FactionId> free = free_factions(record, setup);
    const FactionId drawn =
        *std::find_first_of(order.begin(), order.end(), free.begin(), free.end());
    setup.seats.push_back({drawn, record.open.start_vp[drawn]});
  }
  return setup;
}

}  // namespace

bool have_same_gist(const Game& one, const Game& other, Seat seat) {
  const auto gist = [&](const Game& game) {
    const Player& player = game.players[seat];
    return std::tuple(game.layout, game.used, game.towns_left, player.used, player.bonus,
                      player.passed, player.favours, player.shipping, player.digging, player.cults,
                      player.priests_placed, player.colour, player.unlocked, player.exchanges,
                      game.offers.size());
  };
  return gist(one) == gist(other);
}

std::vector<Candidate> distinct_moves(const Game& game, Seat seat, Ranker& ranker) {
  constexpr std::size_t most = 24;
  ranker.glance(game, seat, Look::thorough);
  std::vector<Candidate> all = std::exchange(ranker.candidates, {});
  bring_best_forward(all, static_cast<int>(all.size()));
  std::vector<Game> positions;
  for (const Candidate& each : all) {
    Game after = game;
    make_move(after, seat, each.move);
    // Answers and trades differ only in what the player has in hand.
    const auto is_alike = [&](const Game& kept) { return have_same_gist(kept, after, seat); };
    const bool is_turn = each.move[each.move.size() - 1].verb() == rules::Verb::end_turn;
    if (is_turn && std::any_of(positions.begin(), positions.end(), is_alike)) continue;
    positions.push_back(after);
    ranker.candidates.push_back(each);
    if (positions.size() == most) break;
  }
  const auto count = static_cast<int>(positions.size());
  ranker.weigh_rivals(game, seat, count);
  bring_best_forward(ranker.candidates, count);
  return ranker.candidates;
}

void search_among(std::vector<Candidate>& candidates, const Game& game, Seat seat, int estimates,
                  Ranker& ranker) {
  Effort effort = effort_of(Skill::strong);
  effort.search = estimates;
  // A player is told what each move costs, and not only which is best.
  effort.hopeless = 10 * one_vp;
  effort.doubt_at_setup = 0;
  if (candidates.size() > 1) search_tree(game, seat, effort, ranker, candidates);
}

std::vector<AdvisedMove> advise_move(const Game& game, Seat seat) {
  constexpr std::ptrdiff_t most_searched = 10;
  constexpr int estimates = 120'000;
  Ranker ranker(trained_network());
  const std::vector<Candidate> all = distinct_moves(game, seat, ranker);
  const auto rest = all.begin() + std::min(most_searched, std::ssize(all));
  std::vector<Candidate> searched(all.begin(), rest);
  search_among(searched, game, seat, estimates, ranker);

  std::vector<AdvisedMove> advice;
  const auto add = [&](const Candidate& each, const Candidate& best) {
    const double cost =
        std::max(in_whole_vp(best.worth() - each.worth()), advice.empty() ? 0 : advice.back().cost);
    advice.push_back({{cost, in_whole_vp(searched.front().vp) - cost}, each.move});
  };
  for (const Candidate& each : searched) add(each, searched.front());
  std::for_each(rest, all.end(), [&](const Candidate& each) { add(each, all.front()); });
  return advice;
}

std::vector<AdvisedFaction> advise_faction(const Replay& record, std::uint64_t seed,
                                           const search::Observer& observer) {
  // After two rounds the network's estimate has most of a faction's prospects, at a fifth of the
  // time and half of the noise of a whole game.
  constexpr int rounds = 2;
  constexpr std::uint64_t games = 48;
  const std::vector<FactionId> free = free_factions(record, record.history.setup);
  const auto seat = static_cast<Seat>(record.history.setup.seats.size());
  rules::PerFaction<search::Moments> own;
  rules::PerFaction<search::Moments> leads;
  for (std::uint64_t index = 0; index < games; ++index) {
    for (const FactionId id : free) {
      search::Random random(search::seed_of_game(seed, index));
      Game game(record.land, filled_table(record, id, random));
      Bot bot(Skill::fast, trained_network(), random.next());
      play_out(game, [&](const Game& now, Seat next) {
        return now.round > rounds ? std::nullopt : std::optional(bot.choose(now, next));
      });
      Appraiser appraiser(trained_network());
      const Value vp = appraiser.final_vp(game, seat);
      own[id].add(vp);
      leads[id].add(vp - appraiser.rivals_vp(game, seat));
    }
    if (observer && !observer({index + 1, games})) break;
  }

  std::vector<FactionId> ranked = free;
  std::stable_sort(ranked.begin(), ranked.end(),
                   [&](FactionId a, FactionId b) { return leads[a].sum > leads[b].sum; });
  std::vector<AdvisedFaction> advice;
  for (const FactionId id : ranked) {
    const double cost = (leads[ranked[0]].estimate().mean - leads[id].estimate().mean) / one_vp;
    advice.push_back({{cost, own[ranked[0]].estimate().mean / one_vp - cost}, id});
  }
  return advice;
}

std::vector<double> expected_vp(const Game& game, Appraiser& appraiser) {
  std::vector<double> vp(game.seats());
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    vp[seat] = in_whole_vp(appraiser.final_vp(game, seat));
  }
  return vp;
}

}  // namespace hexwright::terra::bots
