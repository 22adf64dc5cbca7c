#include "hexwright/dorf/rules/turn.hpp"

#include <algorithm>

#include "hexwright/core/check.hpp"

namespace hexwright::dorf {
namespace {

void add_to_stack(Standing& standing, int tiles) {
  if (standing.stack) standing.stack = std::max(*standing.stack + tiles, 0);
}

}  // namespace

void lay(Game& game, Axial at, const Piece& piece) {
  HEXWRIGHT_CHECK(game.has_groups() && game.board.at(at).is_slot());
  game.board.place({at, piece.tile()});
  game.groups.try_out(game.board, piece.segments);
  game.history.push_back({piece.quest, piece.is_guessed});
  if (piece.aim) game.quests.push_back({at, piece.quest.value(), *piece.aim});
}

std::vector<QuestChange> settle(Game& game) {
  Standing& standing = game.standing;
  const Cell& cell = game.board.last();
  const int perfect = game.board.perfect_around(game.board.order().back());
  standing.score +=
      points_for_edge * (cell.around.count() - cell.flaws) + points_for_perfect * perfect;
  int earned = perfect;

  // A quest that had already ended by our count was misread, which is no doing of this move.
  std::vector<GroupId> touched;
  game.groups.for_each_on(game.board.order().back(),
                          [&](GroupId id, const Segment&) { touched.push_back(id); });
  game.groups.for_each_facing(game.board, game.board.order().back(),
                              [&](GroupId id) { touched.push_back(id); });

  std::vector<QuestChange> ended;
  std::erase_if(game.quests, [&](const Quest& quest) {
    const GroupId id = game.group_of(quest);
    if (std::find(touched.begin(), touched.end(), id) == touched.end()) return false;
    const Group& group = game.groups[id];
    const Verdict verdict = verdict_on(quest.aim, group);
    if (verdict != Verdict::open) ended.push_back({quest, verdict, group.size});
    return verdict != Verdict::open;
  });
  for (const QuestChange& change : ended) {
    if (change.verdict == Verdict::failed) {
      ++standing.quests_failed;
      continue;
    }
    const bool is_flag = change.quest.aim.goal == Goal::close;
    ++(is_flag ? standing.flags_closed : standing.pace.level);
    standing.score += is_flag ? points_for_flag : points_for_quest;
    earned += tiles_for_quest;
  }
  add_to_stack(standing, earned - 1);
  if (standing.moves_left > 0) --standing.moves_left.value();
  return ended;
}

bool has_valid_move(const Board& board, const Tile& tile) {
  const std::vector<Probe> rotations = probes_of(tile);
  return std::any_of(board.slots().begin(), board.slots().end(), [&](CellId slot) {
    return std::any_of(rotations.begin(), rotations.end(),
                       [&](const Probe& probe) { return probe.is_legal(board[slot].around); });
  });
}

void discard(Game& game) { add_to_stack(game.standing, -1); }

Aim likely_aim(const Game& game, const Frontier& frontier, const Piece& piece) {
  if (piece.aim) return *piece.aim;
  const int reference = size_of_open_group(game.groups, frontier, piece.quest.value());
  return {Goal::at_least,
          target_for(piece.quest.value(), Goal::at_least, reference, game.standing.pace)};
}

Trial::~Trial() {
  while (game_.board.size() > tiles_) {
    game_.history.pop_back();
    game_.groups.take_back();
    game_.board.take_back();
  }
  game_.quests = std::move(quests_);
  game_.standing = standing_;
}

std::vector<QuestChange> Trial::play(Axial at, const Piece& piece) {
  lay(game_, at, piece);
  std::vector<QuestChange> changes = settle(game_);
  std::vector<GroupId> grown;
  game_.groups.for_each_on(game_.board.order().back(),
                           [&](GroupId id, const Segment&) { grown.push_back(id); });
  for (const Quest& quest : game_.quests) {
    const GroupId id = game_.group_of(quest);
    if (quest.aim.is_number() && std::find(grown.begin(), grown.end(), id) != grown.end()) {
      changes.push_back({quest, Verdict::open, game_.groups[id].size});
    }
  }
  return changes;
}

}  // namespace hexwright::dorf
