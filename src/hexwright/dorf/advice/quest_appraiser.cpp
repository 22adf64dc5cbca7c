#include "hexwright/dorf/advice/quest_appraiser.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "hexwright/dorf/rules/turn.hpp"

namespace hexwright::dorf {
namespace {

/// For each move of a plan that leaves the stack empty: more than any plan can otherwise gain.
constexpr Loss loss_of_game = 100 * one_tile;
/// From this many open number quests on, one more does not make new ones any rarer.
constexpr int full_crowd = 8;
/// Ending a quest is still a step towards room for new ones, up to this many.
constexpr int hopeless_crowd = 16;
/// A group with this many open edges is as open as any, and measuring more would only take time.
constexpr int most_edges_measured = 400;
/// Of one group's quests, only so many of the nearest to their end are weighed. The most on one
/// group in a real save is 14.
constexpr int most_stakes_in_group = 32;
/// Stands for a stack that never runs out, and for moves without a limit.
constexpr int endless = 1'000'000'000;

/// 1 at 0, a half at `half`, and soon near 0.
float fading(int amount, float half) {
  const float ratio = static_cast<float>(amount) / half;
  return 1 / (1 + ratio * ratio);
}

Role role_of(Goal goal) {
  return goal == Goal::close ? Role::close : goal == Goal::exactly ? Role::exactly : Role::at_least;
}

/// The open quests that are worth weighing, oldest first.
std::vector<Quest> weighed_quests(const Game& game) {
  std::vector<std::tuple<GroupId, int, int>> by_group_and_target;
  for (int i = 0; i < std::ssize(game.quests); ++i) {
    const Aim aim = game.quests[i].aim;
    const GroupId id = game.group_of(game.quests[i]);
    // A save that is misread can hold a quest that has ended by our count.
    if (aim.goal == Goal::unknown || verdict_on(aim, game.groups[id]) != Verdict::open) continue;
    by_group_and_target.emplace_back(id, aim.is_number() ? aim.target : max_target, i);
  }
  std::sort(by_group_and_target.begin(), by_group_and_target.end());
  std::vector<bool> is_weighed(game.quests.size());
  for (int i = 0; i < std::ssize(by_group_and_target); ++i) {
    const auto [id, target, quest] = by_group_and_target[i];
    is_weighed[quest] = i < most_stakes_in_group ||
                        std::get<GroupId>(by_group_and_target[i - most_stakes_in_group]) != id;
  }
  std::vector<Quest> quests;
  for (std::size_t i = 0; i < game.quests.size(); ++i) {
    if (is_weighed[i]) quests.push_back(game.quests[i]);
  }
  return quests;
}

template <class Item>
void add_once(std::vector<Item>& items, Item item) {
  if (std::find(items.begin(), items.end(), item) == items.end()) items.push_back(item);
}

}  // namespace

Rewards::Rewards(const QuestWeights& weights, const Standing& standing) {
  const int moves = standing.moves_left.value_or(endless);
  // A stack that outlasts the moves cannot run out.
  const int stack =
      standing.stack.value_or(endless) > moves ? endless : standing.stack.value_or(endless);
  const auto later_moves = static_cast<float>(std::max(moves - known_tiles, 0));
  // The share of a slot's cost that the game will last to see. Slots' costs keep their scale, so
  // what a move earns at once is scaled up instead.
  const float future = (later_moves + 2) / (later_moves + 2 + weights[Parameter::last_moves]);
  const float for_points = (1 - future) / future;
  constexpr float perfect = points_for_perfect;

  const float shortness = fading(stack, weights[Parameter::deep_stack]);
  const float worth = weights[Parameter::quest_when_deep] * (1 - shortness) +
                      weights[Parameter::quest_when_short] * shortness;
  quest = worth + for_points * points_for_quest / perfect;
  flag = worth * weights[Parameter::flag] + for_points * points_for_flag / perfect;
  haste = fading(std::min(stack, moves / 4), weights[Parameter::hasty_stack]);
  trust = weights[Parameter::trust] * later_moves / (later_moves + moves_of_patience[0] / 2);
  next_quest = weights[Parameter::next_quest] * worth;
  crowding = weights[Parameter::crowding] * worth * future;
  perfect_tile =
      weights[Parameter::cash] * fading(stack, weights[Parameter::hasty_stack]) + for_points;
  matched_edge = for_points * points_for_edge / perfect;
  ruin = weights[Parameter::ruin];
}

QuestAppraiser::QuestAppraiser(Game& game, const std::vector<Piece>& hand, const Odds& odds,
                               const QuestWeights& weights)
    : game_(game),
      odds_(odds),
      weights_(weights),
      rewards_(weights, game.standing),
      frontier_(game.board, game.groups),
      interests_(game.board.cell_count()),
      now_{.open_number_quests = game.open_number_quests(),
           .stack = game.standing.stack.value_or(endless)} {
  for (const Piece& piece : hand) {
    HeldTile& held = hand_.emplace_back();
    for (const Tile& lying : piece.tile().rotations()) {
      held.rotations.emplace_back(lying, piece.turned_to(lying).segments);
    }
    if (!piece.quest) continue;
    const Aim aim = likely_aim(game, frontier_, piece);
    if (aim.goal != Goal::unknown) held.quest = {role_of(aim.goal), piece.quest.value(), aim};
  }
  take_stakes();
}

void QuestAppraiser::take_stakes() {
  for (const Kind kind : all_kinds) {
    largest_[index_of(kind)] = size_of_open_group(game_.groups, frontier_, kind);
    stakes_.push_back({.role = Role::next_quest, .kind = kind, .group = leader_of(kind)});
    descriptions_.push_back({Role::next_quest, kind});
  }
  for (const Quest& quest : weighed_quests(game_)) {
    stakes_.push_back({role_of(quest.aim.goal), quest.kind, quest.aim, game_.group_of(quest)});
    descriptions_.push_back({stakes_.back().role, quest.kind, quest.at});
  }
  for (int i = 0; i < std::ssize(stakes_); ++i) {
    touched_stakes_.push_back(i);
    const Stake& stake = stakes_[i];
    if (!stake.group) continue;
    const auto contacts = frontier_.of(*stake.group);
    const auto need = static_cast<float>(stake.aim.target - game_.groups[*stake.group].size);
    const bool is_near_end = contacts.size() <= known_tiles ||
                             (stake.role != Role::next_quest && stake.aim.is_number() &&
                              need <= known_tiles * typical_units(stake.kind));
    // Where a tile joins so open a group makes no difference that a network sees.
    if (!is_near_end && game_.groups[*stake.group].open_edges > most_edges_measured) continue;
    for (const auto& contact : contacts) {
      Interest& interest = interests_[contact.slot];
      interest = std::max(interest, is_near_end ? Interest::keen : Interest::some);
    }
  }
  revalue_touched_stakes(&descriptions_);
  changes_.clear();
}

Loss QuestAppraiser::play(int tile) {
  const Board& board = game_.board;
  Groups& groups = game_.groups;
  const CellId cell = board.order().back();
  now_.stakes = stakes_.size();
  now_.changes = changes_.size();
  now_.joined = joined_.size();
  now_.cells = beside_.size();
  tried_.push_back(now_);

  const HeldTile& held = hand_[tile];
  const auto lying = std::find_if(held.rotations.begin(), held.rotations.end(),
                                  [&](const auto& each) { return each.first == board[cell].tile; });
  groups.for_each_facing(board, cell, [&](GroupId id) { add_once(joined_, id); });
  groups.try_out(board, lying->second);
  groups.for_each_on(cell, [&](GroupId id, const Segment&) { add_once(joined_, id); });
  beside_.insert(beside_.end(), board[cell].neighbours.begin(), board[cell].neighbours.end());

  Loss loss = 0;
  if (held.quest) {
    stakes_.emplace_back(*held.quest).group = groups.of_tile(cell, held.quest->kind);
    if (held.quest->aim.is_number()) loss += crowding_by(++now_.open_number_quests);
  }
  note_touched_groups(cell);
  loss += judge_touched_stakes();
  loss += follow_leaders();
  loss += revalue_touched_stakes();
  return loss + spend_tile(tile, cell);
}

void QuestAppraiser::undo() {
  now_ = tried_.back();
  tried_.pop_back();
  for (; changes_.size() > now_.changes; changes_.pop_back()) {
    stakes_[changes_.back().first] = changes_.back().second;
  }
  stakes_.resize(now_.stakes);
  joined_.resize(now_.joined);
  beside_.resize(now_.cells);
  game_.groups.take_back();
}

/// Those on the tile, against it, or facing a slot that it has changed.
void QuestAppraiser::note_touched_groups(CellId cell) {
  const Board& board = game_.board;
  const auto touch = [&](GroupId id) { add_once(touched_, id); };
  touched_.clear();
  game_.groups.for_each_on(cell, [&](GroupId id, const Segment&) { touch(id); });
  game_.groups.for_each_facing(board, cell, touch);
  for (const CellId slot : board[cell].neighbours) {
    if (!board[slot].filled) game_.groups.for_each_facing(board, slot, touch);
  }
}

/// Pays for the quests that have ended, and lists the others.
Loss QuestAppraiser::judge_touched_stakes() {
  Loss loss = 0;
  touched_stakes_.clear();
  for (int i = kind_count; i < std::ssize(stakes_); ++i) {
    Stake& stake = stakes_[i];
    if (!stake.group) continue;
    const GroupId id = game_.groups.now(*stake.group);
    if (!is_touched(id)) continue;
    const Verdict verdict = verdict_on(stake.aim, game_.groups[id]);
    loss += set_worth(i, 0);
    if (verdict == Verdict::open) {
      stake.group = id;
      touched_stakes_.push_back(i);
      continue;
    }
    stake.group.reset();
    if (stake.aim.is_number()) loss -= crowding_by(now_.open_number_quests--);
    if (verdict == Verdict::failed) continue;
    loss -= loss_of_tiles(stake.aim.is_number() ? rewards_.quest : rewards_.flag);
    now_.stack += tiles_for_quest;
  }
  return loss;
}

/// Moves the next quest of each kind to what is now the largest open group.
Loss QuestAppraiser::follow_leaders() {
  std::array<bool, kind_count> has_changed{};
  for (const GroupId id : touched_) has_changed[index_of(game_.groups[id].kind)] = true;
  Loss loss = 0;
  for (const Kind kind : all_kinds) {
    const int i = index_of(kind);
    if (!has_changed[i]) continue;
    const std::optional<GroupId> leader = leader_of(kind);
    if (leader == stakes_[i].group && !(leader && is_touched(*leader))) continue;
    loss += set_worth(i, 0);
    stakes_[i].group = leader;
    touched_stakes_.push_back(i);
  }
  return loss;
}

Loss QuestAppraiser::revalue_touched_stakes(std::vector<Description>* described) {
  std::sort(touched_stakes_.begin(), touched_stakes_.end(), [&](int a, int b) {
    const GroupId none{-1};
    return std::pair(stakes_[a].group.value_or(none), a) <
           std::pair(stakes_[b].group.value_or(none), b);
  });
  Loss loss = 0;
  std::optional<GroupId> measured;
  GroupShape shape;
  QuestSetting setting;
  for (const int i : touched_stakes_) {
    const Stake& stake = stakes_[i];
    if (!measured || measured != stake.group) {
      measured = stake.group;
      shape = measure(stake);
      setting = setting_of(stake);
    }
    const int size = shape.group.size;
    const int target = stake.role == Role::next_quest
                           ? target_for(stake.kind, Goal::at_least, size, game_.standing.pace)
                           : stake.aim.target;
    const QuestFeatures features =
        describe_quest(shape, stake.role == Role::close ? 0 : target - size, setting);
    if (described != nullptr) (*described)[i].features = features;
    loss += set_worth(i, worth_of(stake, features));
  }
  return loss;
}

Loss QuestAppraiser::spend_tile(int tile, CellId cell) {
  now_.stack += game_.board.perfect_around(cell) - 1;
  // The planner also tries later tiles without the earlier ones, whose earnings are then unknown.
  const bool is_in_turn = tile + 1 == std::ssize(tried_);
  const bool is_last_move = game_.standing.moves_left == tile + 1;
  return is_in_turn && now_.stack <= 0 && !is_last_move ? loss_of_game * (known_tiles - tile) : 0;
}

Loss QuestAppraiser::set_worth(int stake, Loss worth) {
  changes_.emplace_back(stake, stakes_[stake]);
  return std::exchange(stakes_[stake].worth, worth) - worth;
}

bool QuestAppraiser::is_touched(GroupId id) const {
  return std::find(touched_.begin(), touched_.end(), id) != touched_.end();
}

std::optional<GroupId> QuestAppraiser::leader_of(Kind kind) const {
  const Groups& groups = game_.groups;
  std::optional<GroupId> leader;
  const auto consider = [&](GroupId earlier) {
    const GroupId id = groups.now(earlier);
    if (groups[id].kind != kind || groups[id].is_closed()) return false;
    if (!leader || groups[id].size > groups[*leader].size) leader = id;
    return true;
  };
  for (const GroupId id : frontier_.open_groups(kind)) {
    if (consider(id)) break;
  }
  for (const GroupId id : joined_) consider(id);
  return leader;
}

GroupShape QuestAppraiser::measure(const Stake& stake) {
  if (!stake.group) return {.group = {stake.kind}};
  const GroupId id = *stake.group;
  const Groups& groups = game_.groups;
  GroupShape shape{.group = groups[id]};
  if (shape.group.open_edges > most_edges_measured) return GroupShape::wide_open(shape.group);

  slots_ = beside_;
  const auto add_old_slots = [&](GroupId part) {
    for (const auto& contact : frontier_.of(part)) slots_.push_back(contact.slot);
  };
  add_old_slots(id);
  for (const GroupId part : joined_) {
    if (part != id && groups.now(part) == id) add_old_slots(part);
  }
  std::sort(slots_.begin(), slots_.end());
  slots_.erase(std::unique(slots_.begin(), slots_.end()), slots_.end());
  for (const CellId slot : slots_) shape.add_slot(game_.board, groups, odds_, id, slot);
  return shape;
}

QuestSetting QuestAppraiser::setting_of(const Stake& stake) const {
  const int largest = largest_[index_of(stake.kind)];
  QuestSetting setting{
      .largest = largest,
      .rise = target_for(stake.kind, Goal::at_least, largest, game_.standing.pace) - largest};
  for (int i = kind_count; i < std::ssize(stakes_) && stake.group; ++i) {
    if (stakes_[i].group != stake.group) continue;
    ++(stakes_[i].aim.is_number() ? setting.number_quests : setting.flags);
  }
  return setting;
}

Loss QuestAppraiser::worth_of(const Stake& stake, const QuestFeatures& features) const {
  const auto [soon, ever] = weights_[stake.role].run(features).promise;
  const float reward = stake.role == Role::next_quest ? rewards_.next_quest
                       : stake.role == Role::close    ? rewards_.flag
                                                      : rewards_.quest;
  return loss_of_tiles(reward * rewards_.trust * (ever + rewards_.haste * (soon - ever)));
}

Loss QuestAppraiser::crowding_by(int nth_open_quest) const {
  const int room = std::clamp(hopeless_crowd - nth_open_quest, 0, hopeless_crowd - full_crowd);
  return loss_of_tiles(rewards_.crowding) * room / (hopeless_crowd - full_crowd);
}

}  // namespace hexwright::dorf
