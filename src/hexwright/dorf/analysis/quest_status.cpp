#include "hexwright/dorf/analysis/quest_status.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "hexwright/dorf/analysis/quest_game.hpp"

namespace hexwright::dorf {
namespace {

/// The most that a group could ever hold, if it is walled in. It can grow into the empty cells that
/// it reaches, and on through any group of its kind that they touch.
std::optional<int> greatest_size(const Game& game, const Frontier& frontier, GroupId start) {
  // More room than this counts as the open country.
  constexpr std::size_t largest_pocket = 12;
  // By kind, on any one tile that the game deals. Each edge of a rail or a river may be a segment.
  constexpr std::array<int, kind_count> most_units_on_tile{8, 37, 6, 3, 3};
  const Kind kind = game.groups[start].kind;
  std::set<GroupId> reached;
  std::vector<CellId> pocket;
  int size = 0;
  const auto add_cell = [&](CellId id) {
    if (pocket.size() > largest_pocket || game.board[id].filled) return;
    if (std::find(pocket.begin(), pocket.end(), id) == pocket.end()) pocket.push_back(id);
  };
  const auto add_group = [&](GroupId id) {
    if (game.groups[id].kind != kind || !reached.insert(id).second) return;
    size += game.groups[id].size;
    for (const auto& contact : frontier.of(id)) add_cell(contact.slot);
  };
  add_group(start);
  for (std::size_t i = 0; i < pocket.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    if (pocket.size() > largest_pocket || !game.board[pocket[i]].is_slot()) return std::nullopt;
    for (const CellId id : game.board[pocket[i]].neighbours) add_cell(id);
    game.groups.for_each_facing(game.board, pocket[i], add_group);
  }
  return size + static_cast<int>(pocket.size()) * most_units_on_tile[index_of(kind)];
}

}  // namespace

int QuestStatus::need() const {
  return quest.aim.is_number() ? std::max(quest.aim.target - group.size, 0) : 0;
}

int QuestStatus::tiles_needed() const {
  return static_cast<int>(std::ceil(need() / double{typical_units(quest.kind)}));
}

std::optional<int> QuestStatus::tiles_to_go() const {
  if (is_hopeless || quest.aim.goal == Goal::unknown ||
      verdict_on(quest.aim, group) != Verdict::open) {
    return std::nullopt;
  }
  return quest.aim.is_number() ? tiles_needed() : group.open_edges;
}

std::vector<QuestStatus> quest_statuses(const Game& game) {
  if (game.quests.empty()) return {};
  const Frontier frontier(game.board, game.groups);
  std::set<Axial> preplaced;
  for (const Axial at : game.preplaced_tiles()) preplaced.insert(at);
  std::map<GroupId, std::optional<int>> greatest;
  std::vector<QuestStatus> statuses;
  for (auto quest = game.quests.rbegin(); quest != game.quests.rend(); ++quest) {
    const GroupId id = game.group_of(*quest);
    if (!greatest.contains(id)) greatest[id] = greatest_size(game, frontier, id);
    const auto most = quest->aim.is_number() ? greatest[id] : std::nullopt;
    statuses.push_back({*quest, game.groups[id], preplaced.contains(quest->at),
                        most && *most < quest->aim.target});
  }
  return statuses;
}

std::vector<QuestStatus> quests_by_promise(const Game& game) {
  std::vector<QuestStatus> statuses = quest_statuses(game);
  std::stable_sort(statuses.begin(), statuses.end(), [](const auto& one, const auto& other) {
    return one.tiles_to_go().value_or(max_target) < other.tiles_to_go().value_or(max_target);
  });
  return statuses;
}

std::vector<LargeGroup> largest_groups(const Game& game) {
  if (!game.has_groups()) return {};
  std::array<LargeGroup, kind_count> largest{};
  std::array<LargeGroup, kind_count> largest_open{};
  for (const CellId tile : game.board.order()) {
    game.groups.for_each_on(tile, [&](GroupId id, const Segment&) {
      const Group& group = game.groups[id];
      if (game.groups.of_tile(tile, group.kind) != id) return;
      LargeGroup& best = (group.is_closed() ? largest : largest_open)[index_of(group.kind)];
      // Its newest tile is the likeliest to lie where it can grow.
      if (group.size >= best.group.size) best = {group, game.board[tile].at};
    });
  }
  std::vector<LargeGroup> groups;
  for (int kind = 0; kind < kind_count; ++kind) {
    if (largest[kind].group.size > largest_open[kind].group.size) groups.push_back(largest[kind]);
    if (largest_open[kind].group.size > 0) groups.push_back(largest_open[kind]);
  }
  return groups;
}

GroupOutline outline_of(const Game& game, GroupId group) {
  GroupOutline outline;
  for (const CellId tile : game.board.order()) {
    Edges edges = 0;
    game.groups.for_each_on(tile, [&](GroupId id, const Segment& segment) {
      if (id == group) edges |= segment.edges;
    });
    if (edges != 0) outline.tiles.emplace_back(game.board[tile].at, edges);
  }
  const Frontier frontier(game.board, game.groups);
  for (const auto& contact : frontier.of(group)) {
    outline.slots.push_back(game.board[contact.slot].at);
  }
  std::sort(outline.slots.begin(), outline.slots.end());
  return outline;
}

std::array<KindSummary, kind_count> summarise_groups(const Game& game) {
  std::array<KindSummary, kind_count> summaries;
  for (const Group& group : game.groups.all()) {
    KindSummary& summary = summaries[index_of(group.kind)];
    ++summary.groups;
    summary.largest = std::max(summary.largest, group.size);
    if (!group.is_closed()) summary.largest_open.push_back(group.size);
  }
  for (KindSummary& summary : summaries) {
    summary.open = static_cast<int>(summary.largest_open.size());
    std::sort(summary.largest_open.rbegin(), summary.largest_open.rend());
    summary.largest_open.resize(std::min(summary.open, groups_for_exact_targets));
  }
  return summaries;
}

int affordable_games(const Game& game, const LastingSettings& settings) {
  // A move takes time in proportion to the open positions and the quests. This is a little more
  // than they come to in the largest real save.
  constexpr std::int64_t usual_effort = 1'500;
  const std::int64_t effort = std::ssize(game.board.slots()) + 4 * std::ssize(game.quests);
  return static_cast<int>(settings.games * usual_effort / std::max(effort, usual_effort));
}

std::optional<Lasting> chance_of_lasting(const Game& game, const LastingSettings& settings,
                                         const search::Observer& observer) {
  // A narrow search plays a little worse than the advice does, in a third of the time.
  const Strategy quick{.policy = Policy::survive, .breadth = {9, 3, 3}};
  if (!game.standing.stack) return std::nullopt;
  Lasting lasting{.moves = std::min(settings.moves, game.standing.moves_left.value_or(max_count))};
  lasting.is_certain = *game.standing.stack > lasting.moves;
  if (lasting.is_certain) return lasting;

  for (bool is_stopped = false; lasting.games < settings.games && !is_stopped;) {
    const std::uint64_t seed = search::seed_of_game(settings.seed, lasting.games);
    DealtGame dealt(game, Model::of(game.standing), random_dealer(seed));
    const auto is_undecided = [&](const search::Progress& progress) {
      is_stopped = observer && !observer({.done = lasting.games * progress.total + progress.done,
                                          .total = settings.games * progress.total});
      return !is_stopped &&
             dealt.game().standing.stack <= lasting.moves - static_cast<int>(progress.done);
    };
    const QuestGameResult result =
        play_with_quests(dealt, lasting.moves, quick, is_undecided).result;
    if (is_stopped) break;
    ++lasting.games;
    if (result.is_alive() || result.tiles_placed == lasting.moves) ++lasting.lasted;
  }
  return lasting.games == 0 ? std::nullopt : std::optional(lasting);
}

}  // namespace hexwright::dorf
